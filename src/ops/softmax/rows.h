#pragma once

namespace lanewise {

// logSoftmax at a few places, for an op that holds its rows itself. `rows` has `count` rows of
// `length` logits, and `picked` has `k` logits from each. Replaces each of those with the bits that
// logSoftmax gives it. `maxima` has each row's largest logit, or is null. Runs on any thread.
template <class T>
void logSoftmaxAt(const T* rows, int count, int length, T temperature, const T* maxima, T* picked,
                  int k);

}  // namespace lanewise
