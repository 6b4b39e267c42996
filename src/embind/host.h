#pragma once

#include "embind/arguments.h"
#include "lanewise/status.h"

// What the bindings ask of JavaScript, beside lanewise/host.h.
namespace lanewise::embind {

inline constexpr int kNoArgument = -1;

// Hands a refusal to the wrapper, which throws it once the call has returned. If it is about the
// argument at one `position`, that one's name goes before the message.
void refuse(Status status, int position = kNoArgument);

// Gives a result a new JavaScript array, in the place of any that it has. False if memory is out.
bool createArray(TensorArgument& result);

bool isOneBuffer(const JsArray& a, const JsArray& b);
bool isSharedBuffer(const JsArray& array);

}  // namespace lanewise::embind
