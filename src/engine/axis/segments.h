#pragma once

#include "engine/axis/axis.h"
#include "engine/axis/plan.h"

namespace lanewise {

// The schedule for groups that are cut into segments. The op runs on the calling thread, a group at
// a time. The threads share each of its passes, and meet between passes.
template <class T>
Status runBySegments(const AxisPlan& plan, const LineOp<T>& op);

}  // namespace lanewise
