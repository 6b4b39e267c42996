#pragma once

#include "base/function_ref.h"

namespace lanewise {

// A step of a job. `slot` names working space that no other unfinished task has.
using Step = FunctionRef<void(int task, int slot)>;

// Equals `for (task = 0; task < tasks; ++task) compute(task, slot)` in some order, on up to
// `threads` threads, with slot < threads.
void parallelFor(int tasks, int threads, Step compute);

inline constexpr int kMaxPipelineSlots = 256;

// Equals this loop, except that up to `slots` tasks are under way at once:
//
//   for (task = 0; task < tasks; ++task) {
//     load(task, task % slots);     // on the calling thread, in order
//     compute(task, task % slots);  // on any of `threads` threads
//     store(task, task % slots);    // on the calling thread, in order
//   }
void pipeline(int tasks, int threads, int slots, Step load, Step compute, Step store);

}  // namespace lanewise
