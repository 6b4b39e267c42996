#pragma once

#include "base/function_ref.h"
#include "threads/signal.h"

namespace lanewise {

// Runs work(0) on the calling thread, and offers work(1) to work(threads - 1) to the workers until
// that returns. Then waits for the offers that were taken. None need be, so work(0) must be able to
// do the whole job. Jobs do not nest.
void shareWork(int threads, FunctionRef<void(int thread)> work);

// JavaScript can unwind the calling thread in the middle of a job, by a timeout or a stack
// overflow. This then returns once every worker has left that job, whose stack frames must still be
// intact.
void abandonJob();

// Work checks this between tasks. If it has to wait for the caller, it waits on `workAdded`, which
// `abandonJob` raises too.
bool isJobAbandoned();
extern Signal workAdded;

}  // namespace lanewise
