/* What a rewritten C or C++ source calls. It includes nothing, so that it takes none of the source's names. */
#ifdef __cplusplus
extern "C" {
#endif
typedef unsigned long long diff2048_id;
/* A board is kept for each depth in at most so many elements. A longer list is a queue. */
#define DIFF2048_DEEPEST 12
#define DIFF2048_EACH(list) \
    for (diff2048_index = 0; sizeof(list) / sizeof(list[0]) <= DIFF2048_DEEPEST && diff2048_index < sizeof(list) / sizeof(list[0]); diff2048_index++)
extern unsigned diff2048_index;
extern int diff2048_side;
int diff2048_at(int spot, int line);
void diff2048_done(void);
/* Numbers of `size` bytes. A length of -1 is unknown. With 0 rows it is flat, and with 0 columns the rows are pointers. */
void diff2048_array(diff2048_id id, const void *data, int size, long boards, long rows, long columns);
/* Calls `read`, and survives an invalid address in it. */
void diff2048_guarded(void (*read)(diff2048_id, const void *), diff2048_id id, const void *data);
#ifdef __cplusplus
}

namespace diff2048 {
/* Of the overloads that fit, the one with the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> struct Whole;
template <> struct Whole<short> {};
template <> struct Whole<int> {};
template <> struct Whole<long> {};
template <> struct Whole<long long> {};
template <> struct Whole<unsigned short> {};
template <> struct Whole<unsigned> {};
template <> struct Whole<unsigned long> {};
template <> struct Whole<unsigned long long> {};
template <class T, int = sizeof(Whole<T>)> long long whole(T number) { return number; }
template <class T> auto length(const T &list) -> decltype(long(list.size())) { return list.size(); }
template <class T, unsigned long long N> long length(const T (&)[N]) { return N; }

template <class T> void show(diff2048_id id, const T &value);
template <class T> void read(diff2048_id, const T &, Rank<0>) {}
template <class T> auto read(diff2048_id id, const T &pair, Rank<1>) -> decltype(pair.first, void()) {
    show(id * 1000 + 1, pair.first);
    show(id * 1000 + 2, pair.second);
}
template <class T> auto read(diff2048_id id, T *const &pointer, Rank<2>) -> decltype(*pointer, void()) { show(id, *pointer); }
template <class T> auto read(diff2048_id id, const T &list, Rank<3>) -> decltype(length(list), list[0], void()) {
    for (long at = 0; at < length(list) && length(list) <= DIFF2048_DEEPEST; at++) show(id, list[at]);
}
template <class T> auto read(diff2048_id id, const T &list, Rank<4>) -> decltype(length(list), whole(list[0]), void()) {
    long long cells[1024];
    const long count = length(list);
    for (long at = 0; at < count && count <= 1024; at++) cells[at] = list[at];
    if (count <= 1024) diff2048_array(id, cells, sizeof cells[0], 1, 0, count);
}
template <class T> long length_or_side(const T &, Rank<0>) { return diff2048_side + 1; }
template <class T> auto length_or_side(const T &list, Rank<1>) -> decltype(length(list)) { return length(list); }
template <class T> auto read(diff2048_id id, const T &rows, Rank<5>) -> decltype(whole(rows[0][0]), void()) {
    long long cells[21 * 21];
    const long most = diff2048_side + 1, height = length_or_side(rows, Rank<1>());
    for (long row = 0; row < most; row++) {
        const long width = row < height ? length_or_side(rows[row], Rank<1>()) : 0;
        for (long at = 0; at < most; at++) cells[row * most + at] = at < width ? whole(rows[row][at]) : 1LL << 40;
    }
    diff2048_array(id, cells, sizeof cells[0], 1, most, most);
}
template <class T> auto read(diff2048_id id, const T &owner, Rank<6>) -> decltype(owner.diff2048_fields(id)) {
    owner.diff2048_fields(id);
}
/* An id has three digits for each field on the way, so this ends a chain of pointers. */
template <class T> void show(diff2048_id id, const T &value) {
    if (id < 1000000000) read(id, value, Rank<6>());
}
template <class T> void show_at(diff2048_id id, const void *value) { show(id, *static_cast<const T *>(value)); }
}

template <class T> void diff2048_show(diff2048_id id, const T &value) { diff2048_guarded(diff2048::show_at<T>, id, &value); }
#endif
