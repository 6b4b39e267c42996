#pragma once

#include <cstdint>

// How many threads a job gets. Results must never depend on that.
namespace lanewise {

// How many threads, the caller included, pay their way on a job that would take one thread about
// `nanos`.
int threadsFor(double nanos);

// A host that brackets each call with these has its threads held to what they gain: see Ledger.
// Calls of one `kind` take a time in proportion to their `size`.
void beginCall(uint32_t kind, double size);
void endCall();

// Adds one more trait to a kind, by the FNV-1a hash.
constexpr uint32_t mixKind(uint32_t kind, uint32_t trait) { return (kind ^ trait) * 0x01000193; }

// What one thread would have taken over all the jobs so far that were worth sharing.
double sharableNanos();

}  // namespace lanewise
