/* The mean and spread of a stream of numbers. NAN marks a figure that too few leave undefined. */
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
