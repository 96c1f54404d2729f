// Debug mode checks a whole heap or range on every call, which makes a quick program quadratic.
// Leave out those checks, and keep the ones on indices and iterators.
#include_next <debug/debug.h>
#undef __glibcxx_requires_heap
#define __glibcxx_requires_heap(...)
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(...)
#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(...)
#undef __glibcxx_requires_partitioned_lower_pred
#define __glibcxx_requires_partitioned_lower_pred(...)
#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(...)
#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_partitioned_upper_pred(...)
#undef __glibcxx_requires_sorted
#define __glibcxx_requires_sorted(...)
#undef __glibcxx_requires_sorted_pred
#define __glibcxx_requires_sorted_pred(...)
