#include <gtest/gtest.h>

#include "../accuracy/sweep.h"

namespace lanewise::test {
namespace {

// A part of what `npm run accuracy` measures.
TEST(MillsRatio, IsWithinTenUlps) {
  for (const Errors& errors : {Sweep<float>(4099).mills(), Sweep<double>(256).mills()}) {
    EXPECT_GT(errors.inputs, 40'000);
    EXPECT_LE(errors.ulps.error, 10) << "at " << errors.ulps.input;
  }
}

}  // namespace
}  // namespace lanewise::test
