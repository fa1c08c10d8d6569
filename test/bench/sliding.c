/* The search of src/sliding/optimal/pattern-descent.ts in C, for the blank-first goal.

   Usage: sliding TABLES < BOARDS. TABLES holds the library's own tables: the distances, then the 16
   start states and the edges of the move graph. For each board of 16 numbers, it prints the length of
   a shortest solution, the states visited and the milliseconds of processor time. */

#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { TABLE_SIZE = 1 << 20, MOST_EDGES = 1 << 16, NO_EDGE = -1, DEEPEST = 96 };

static const int GROUPS[3][5] = {{1, 4, 5, 8, 12}, {2, 3, 6, 7, 11}, {9, 10, 13, 14, 15}};
static uint8_t distances[3 * TABLE_SIZE];
static int32_t starts[16], edges[MOST_EDGES];
static int tiles[16], indexes[6], mirror[16];
static int slots[16], shifts[16], mirror_slots[16], mirror_shifts[16];
static struct frame { int blank, edge, sum, mirror_sum; } frames[DEEPEST];

static void set_up(void) {
  int cell_of[16];
  for (int cell = 0; cell < 16; cell++) {
    cell_of[tiles[cell]] = cell;
    mirror[cell] = (cell & 3) << 2 | cell >> 2;
  }
  frames[0] = (struct frame){.blank = cell_of[0]};
  for (int i = 0; i < 3; i++) {
    indexes[i] = indexes[3 + i] = i * TABLE_SIZE;
    for (int rank = 0; rank < 5; rank++) {
      int tile = GROUPS[i][rank], twin = mirror[tile];
      slots[tile] = i;
      mirror_slots[twin] = 3 + i;
      shifts[tile] = mirror_shifts[twin] = 4 * rank;
      indexes[i] += cell_of[tile] << 4 * rank;
      indexes[3 + i] += mirror[cell_of[twin]] << 4 * rank;
    }
    frames[0].sum += distances[indexes[i]];
    frames[0].mirror_sum += distances[indexes[3 + i]];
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
      indexes[slots[tile]] += shifted(blank - back, shifts[tile]);
      indexes[mirror_slots[tile]] += shifted(mirror[blank] - mirror[back], mirror_shifts[tile]);
      blank = back;
      edge = frame->edge;
      continue;
    }

    visited++;
    int to = target & 15, tile = tiles[to];
    int index = indexes[slots[tile]];
    int next_index = index + shifted(blank - to, shifts[tile]);
    int sum = frame->sum - distances[index] + distances[next_index];
    if (sum >= moves_left) continue;

    int mirror_index = indexes[mirror_slots[tile]];
    int next_mirror_index = mirror_index + shifted(mirror[blank] - mirror[to], mirror_shifts[tile]);
    int mirror_sum = frame->mirror_sum - distances[mirror_index] + distances[next_mirror_index];
    if (mirror_sum >= moves_left) continue;

    tiles[blank] = tile;
    indexes[slots[tile]] = next_index;
    indexes[mirror_slots[tile]] = next_mirror_index;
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
    if (scanf("%d", &tiles[cell]) != 1) return 0;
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
