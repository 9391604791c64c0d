/* Writes the trace of a rewritten C or C++ source. It builds as either language. */
#pragma GCC optimize("O2")
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "diff2048_recorder.h"

enum { SPOTS = 1 << 14, SLOTS = 1 << 20, MOST_HELD = 512, LARGEST_CELL = 1 << 26, ROW = 9 };

unsigned diff2048_index;
int diff2048_side;
static FILE *trace;
static long looks_left, most_visits, visits[SPOTS];
static int spot, line_before, last_line, held_count, value_count;
/* A value goes by its hash. A look is written only if it differs from the spot's last one. */
static diff2048_id hashes[SLOTS], last_looks[SPOTS], held[MOST_HELD][2];
static int numbers[SLOTS];
static jmp_buf *escape;

static void finish(void) {
    for (int at = 0; at < SPOTS; at++)
        if (visits[at]) fprintf(trace, "visits %d %ld\n", at, visits[at]);
    fputs(looks_left > 0 ? "whole\n" : "cut\n", trace);
    fflush(trace);
}

static void on_bad_address(int number) {
    if (!escape) _Exit(128 + number);
    signal(number, on_bad_address);
#ifndef _WIN32
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
#endif
    longjmp(*escape, 1);
}

void diff2048_guarded(void (*read)(diff2048_id, const void *), diff2048_id id, const void *data) {
    jmp_buf here, *outer = escape;
    escape = &here;
    if (!setjmp(here)) read(id, data);
    escape = outer;
}

int diff2048_at(int number, int line) {
    if (!trace) {
        trace = fopen(getenv("DIFF2048_TRACE"), "w");
        diff2048_side = atoi(getenv("DIFF2048_SIDE"));
        looks_left = atol(getenv("DIFF2048_LOOKS"));
        most_visits = atol(getenv("DIFF2048_VISITS"));
        signal(SIGSEGV, on_bad_address);
#ifdef SIGBUS
        signal(SIGBUS, on_bad_address);
#endif
        atexit(finish);
    }
    spot = number, line_before = last_line, last_line = line ? line : last_line, held_count = 0;
    return spot < SPOTS && looks_left > 0 && ++visits[spot] <= most_visits;
}

static diff2048_id mixed(diff2048_id hash, diff2048_id number) {
    hash = (hash ^ number) * 0x9e3779b97f4a7c15ULL;
    return hash ^ hash >> 29;
}

void diff2048_done(void) {
    diff2048_id look = 0;
    for (int at = 0; at < held_count; at++) look = mixed(mixed(look, held[at][0]), held[at][1]);
    if (look == last_looks[spot]) return;
    last_looks[spot] = look;
    fprintf(trace, "look %d %d", spot, line_before);
    for (int at = 0; at < held_count; at++) fprintf(trace, " %lu %lu", (unsigned long)(held[at][0] % 4000000007U), (unsigned long)held[at][1]);
    fputc('\n', trace);
    if (--looks_left > 0 && value_count <= SLOTS / 2) return;
    /* The trace is cut. It is finished now, since the rest of the run may take too long. */
    looks_left = 0, finish();
    if (!atoi(getenv("DIFF2048_GOES_ON"))) _Exit(0);
}

static void hold(diff2048_id id, int form, const long *cells, int count) {
    diff2048_id hash = form == ROW ? 1 : 2;
    for (int at = 0; at < count; at++) hash = mixed(hash, cells[at]);
    int slot = hash % SLOTS;
    while (hashes[slot] && hashes[slot] != hash) slot = (slot + 1) % SLOTS;
    if (!hashes[slot]) {
        hashes[slot] = hash, numbers[slot] = value_count++;
        looks_left -= count / 32;
        fputs(form == ROW ? "row" : "board", trace);
        for (int at = 0; at < count; at++) fprintf(trace, " %ld", cells[at]);
        fputc('\n', trace);
    }
    if (held_count < MOST_HELD) held[held_count][0] = id * 10 + form, held[held_count++][1] = numbers[slot];
}

typedef struct {
    const char *data;
    int size;
    long rows, columns;
} Array;

static long long cell_of(const Array *array, int row, long column) {
    const char *at = array->columns ? array->data + row * array->columns * array->size : ((const char *const *)array->data)[row];
    at += column * array->size;
    return array->size == 2 ? *(const short *)at : array->size == 4 ? *(const int *)at : *(const long long *)at;
}

/* A form is a way to read the array: 0 or 1 for the width of its border, plus 2 or 4 for another width of a flat one. */
static void read_board(diff2048_id id, const Array *array, int form) {
    const int side = diff2048_side, border = form % 2;
    long cells[20 * 20];
    if ((array->rows >= 0 && array->rows < side + border) || (array->columns > 0 && array->columns < side + border)) return;
    for (int at = 0; at < side * side; at++) {
        const long long cell = cell_of(array, at / side + border, at % side + border);
        if (cell < -LARGEST_CELL || cell > LARGEST_CELL) return;
        cells[at] = cell;
    }
    hold(id, form, cells, side * side);
}

static void read_array(diff2048_id id, const void *data) {
    const Array *array = (const Array *)data;
    const long side = diff2048_side, length = array->columns;
    if (array->rows) {
        read_board(id, array, 0);
        read_board(id, array, 1);
        return;
    }
    long cells[21], root = 20, count = length < 0 || length > side ? side + 1 : length;
    for (int at = 0; at < count; at++) {
        const long long cell = cell_of(array, 0, at);
        cells[at] = cell < 0 || cell > LARGEST_CELL ? 0 : cell;
    }
    hold(id, ROW, cells, count);
    for (long width = side; width * width <= length; width++) root = width;
    for (int form = 0; form < 4 && (length < 0 || length >= side * side); form++) {
        const long width = form < 2 ? side + 2 * form : root;
        const Array rows = {array->data, array->size, length < 0 ? -1 : length / width, width};
        read_board(id, &rows, form);
    }
}

void diff2048_array(diff2048_id id, const void *data, int size, long boards, long rows, long columns) {
    for (long at = 0; data && at < boards && boards <= DIFF2048_DEEPEST; at++) {
        const Array array = {(const char *)data + at * rows * columns * size, size, rows, columns};
        if (rows || columns) diff2048_guarded(read_array, id, &array);
    }
}
