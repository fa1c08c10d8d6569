/* The search of src/sliding/solving/optimal/pattern-search.ts in C, for the blank-first goal.

   Usage: sliding TABLES < BOARDS. TABLES holds the library's own tables: the distances, then the 16
   start states and the edges of the move graph. For each board of 16 numbers, it prints the length of
   a shortest solution, the states visited and the milliseconds of processor time. */

#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { TABLE_SIZE = 1 << 20, MOST_EDGES = 1 << 16, NO_EDGE = -1, DEEPEST = 96 };
enum { SHIFT_BITS = 5, SHIFT = 31, ROLE_BITS = 10, ROLE = 1023, DISTANCE_BITS = 8, DISTANCE = 255 };

static const int GROUPS[3][5] = {{1, 4, 5, 8, 12}, {2, 3, 6, 7, 11}, {9, 10, 13, 14, 15}};
static uint8_t distances[3 * TABLE_SIZE];
static int32_t starts[16], edges[MOST_EDGES];
static int board[16], tiles[16], entries[6], mirror_steps[9] = {-1, 0, 0, -4, 0, 4, 0, 0, 1};
static struct frame { int blank, edge, sum, mirror_sum, old_entry, old_mirror_entry; } frames[DEEPEST];

static int mirror(int cell) { return (cell & 3) << 2 | cell >> 2; }

static void set_up(void) {
  int cell_of[16];
  for (int cell = 0; cell < 16; cell++) cell_of[board[cell]] = cell, tiles[cell] = 0;
  frames[0] = (struct frame){.blank = cell_of[0]};
  for (int i = 0; i < 3; i++) {
    int index = i * TABLE_SIZE, mirror_index = index;
    for (int rank = 0; rank < 5; rank++) {
      int tile = GROUPS[i][rank], twin = mirror(tile);
      tiles[cell_of[tile]] |= i << SHIFT_BITS | 4 * rank;
      tiles[cell_of[twin]] |= ((3 + i) << SHIFT_BITS | 4 * rank) << ROLE_BITS;
      index += cell_of[tile] << 4 * rank;
      mirror_index += mirror(cell_of[twin]) << 4 * rank;
    }
    entries[i] = index << DISTANCE_BITS | distances[index];
    entries[3 + i] = mirror_index << DISTANCE_BITS | distances[mirror_index];
    frames[0].sum += distances[index];
    frames[0].mirror_sum += distances[mirror_index];
  }
}

/* A product, because C leaves a shift of a negative number undefined. It compiles to the shift. */
static inline int shifted(int step, int shift) { return step * (1 << shift); }

static int descend(int moves_left, long long *total) {
  struct frame *frame = frames;
  int blank = frame->blank, edge = starts[blank];
  long long visited = 0;
  for (;;) {
    int target = edges[edge++];
    if (target == NO_EDGE) {
      if (frame == frames) return *total += visited, 0;
      frame--;
      moves_left++;
      int back = frame->blank, tile = tiles[back];
      tiles[blank] = tile;
      entries[(tile & ROLE) >> SHIFT_BITS] = frame->old_entry;
      entries[tile >> (ROLE_BITS + SHIFT_BITS)] = frame->old_mirror_entry;
      blank = back;
      edge = frame->edge;
      continue;
    }

    visited++;
    int to = target & 15, tile = tiles[to], step = blank - to;
    int slot = (tile & ROLE) >> SHIFT_BITS, entry = entries[slot];
    int index = (entry >> DISTANCE_BITS) + shifted(step, tile & SHIFT), distance = distances[index];
    int sum = frame->sum - (entry & DISTANCE) + distance;
    if (sum >= moves_left) continue;

    int mirror_role = tile >> ROLE_BITS;
    int mirror_slot = mirror_role >> SHIFT_BITS, mirror_entry = entries[mirror_slot];
    int mirror_index = (mirror_entry >> DISTANCE_BITS) + shifted(mirror_steps[4 + step], mirror_role & SHIFT);
    int mirror_distance = distances[mirror_index];
    int mirror_sum = frame->mirror_sum - (mirror_entry & DISTANCE) + mirror_distance;
    if (mirror_sum >= moves_left) continue;

    tiles[blank] = tile;
    entries[slot] = index << DISTANCE_BITS | distance;
    entries[mirror_slot] = mirror_index << DISTANCE_BITS | mirror_distance;
    frame->old_entry = entry;
    frame->old_mirror_entry = mirror_entry;
    frame->edge = edge;
    frame++;
    moves_left--;
    frame->blank = blank = to;
    frame->sum = sum;
    frame->mirror_sum = mirror_sum;
    edge = target >> 4;
    if (sum == 0) return *total += visited, 1;
  }
}

static int read_board(void) {
  for (int cell = 0; cell < 16; cell++)
    if (scanf("%d", &board[cell]) != 1) return 0;
  return 1;
}

int main(int argc, char **argv) {
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file || !fread(distances, sizeof distances, 1, file) || !fread(starts, sizeof starts, 1, file) ||
      !fread(edges, sizeof *edges, MOST_EDGES, file) || !feof(file)) {
    fputs("sliding: can't read the tables\n", stderr);
    return 1;
  }
  while (read_board()) {
    long long visited = 0;
    clock_t start = clock();
    set_up();
    int bound = frames[0].sum > frames[0].mirror_sum ? frames[0].sum : frames[0].mirror_sum;
    while (bound > 0 && !descend(bound, &visited)) bound += 2;
    printf("%d %lld %f\n", bound, visited, 1e3 * (clock() - start) / CLOCKS_PER_SEC);
  }
  return 0;
}
