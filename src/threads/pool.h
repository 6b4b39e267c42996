#pragma once

#include "base/function_ref.h"

namespace lanewise {

// How many threads, the caller included, pay their way on a job that would take one thread about
// `nanos`. Results must never depend on the answer.
int threadsFor(double nanos);

// Runs work(0) on the calling thread, and offers work(1) to work(threads - 1) to the workers until
// that returns. Then waits for the offers that were taken. None need be, so work(0) must be able to
// do the whole job. Jobs do not nest.
void shareWork(int threads, FunctionRef<void(int thread)> work);

}  // namespace lanewise
