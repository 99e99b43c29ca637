// The number of items in an array.
#ifndef BASE_COUNT_OF_H
#define BASE_COUNT_OF_H

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
