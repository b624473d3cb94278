#include "core/math/scalar.h"

#include <sleef.h>

/* Only SLEEF's `cinz` family is promised to be bit-identical across platforms. */

SinCos vr_sincos(double angle)
{
    Sleef_double_2 both = Sleef_cinz_sincosd1_u35purec(angle);
    return (SinCos){both.x, both.y};
}

double vr_asin(double sine)
{
    return Sleef_cinz_asind1_u35purec(vr_clamp(sine, -1, 1));
}

double vr_atan2(double y, double x)
{
    return Sleef_cinz_atan2d1_u35purec(y, x);
}

double vr_exp(double exponent)
{
    return Sleef_cinz_expd1_u10purec(exponent);
}

double vr_expm1(double exponent)
{
    return Sleef_cinz_expm1d1_u10purec(exponent);
}

double vr_log(double value)
{
    return Sleef_cinz_logd1_u10purec(value);
}

double vr_pow(double base, double exponent)
{
    return Sleef_cinz_powd1_u10purec(base, exponent);
}
