/* The mean and spread of a stream of numbers, and the interval of a rate. NAN marks a figure that
 * too few numbers leave undefined. */
#pragma once

/* All zeroes is empty. */
typedef struct {
    double count, mean;
    double squares; /* the sum of squared distances from the mean */
} Moments;

/* Skips a value that is not finite. */
void moments_add(Moments *moments, double value);
void moments_merge(Moments *moments, const Moments *other);

double moments_mean(const Moments *moments);

/* The sample standard deviation. */
double moments_deviation(const Moments *moments);

typedef struct {
    double low, high;
} Interval;

/* Wilson's 95% interval. */
Interval wilson_interval(double successes, double trials);
