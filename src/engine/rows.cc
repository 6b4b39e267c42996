#include "engine/rows.h"

#include <hwy/base.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "base/plain_loop.h"
#include "base/scratch.h"
#include "engine/tiles.h"

namespace lanewise {
namespace {

// A tile of whole slabs stays in the first-level cache.
constexpr int kTileBytes = 32 << 10;
// A tile of some of a slab's columns stays in the second. It is copied in runs, and each copy has a
// fixed cost, so they must not be too short.
constexpr int kColumnsTileBytes = 512 << 10;
constexpr int kFewestColumns = 16;
// What rows that are too long for a tile may take up while they are transposed.
constexpr int kTransposedBytes = 64 << 20;
// Below this cost an element, an external row is done sooner than another core could read it.
constexpr double kLeastSharedNanos = 0.15;

// Copies a matrix of `rows` by `columns` elements, so that its columns become rows.
HWY_NOINLINE void transpose(DType dtype, int rows, int columns, const std::byte* from,
                            int fromStride, std::byte* to, int toStride) {
  // Few enough that the lines being written all stay in the cache, whatever the stride.
  constexpr int kColumnsAtOnce = 8;
  withWordOf(dtype, [&]<class Word>() {
    for (int first = 0; first < columns; first += kColumnsAtOnce) {
      const int end = first + std::min(kColumnsAtOnce, columns - first);
      LANEWISE_PLAIN_LOOP
      for (int row = 0; row < rows; ++row) {
        const Word* source = reinterpret_cast<const Word*>(from) + (row * fromStride);
        LANEWISE_PLAIN_LOOP
        for (int i = first; i < end; ++i)
          reinterpret_cast<Word*>(to)[(i * toStride) + row] = source[i];
      }
    }
  });
}

template <class Byte>
Byte* advance(Byte* elements, DType dtype, int count) {
  return elements + (static_cast<ptrdiff_t>(count) * sizeOf(dtype));
}

// Sees the input as [slabs, length, columns], and cuts it into *groups* of rows: whole slabs, or
// some columns of one.
class RowRunner {
 public:
  explicit RowRunner(const RowJob& job)
      : job_(job),
        dtype_(job.input.dtype),
        length_(job.input.shape.extents[job.axis]),
        resultLength_(job.results[0]->shape.extents[job.axis]),
        resultCount_(job.results[1] ? 2 : 1),
        rowBytes_(int64_t{length_} * sizeOf(dtype_)),
        rows_(job.input.size() / length_) {
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < job.axis; ++i) slabs_ *= job.input.shape.extents[i];
    columns_ = rows_ / slabs_;
  }

  Status run() {
    int64_t bytesPerRow = rowBytes_;
    for (int i = 0; i < resultCount_; ++i) bytesPerRow += resultBytes(i, 1);
    const auto rowsIn = [=](int bytes) { return static_cast<int>(bytes / bytesPerRow); };

    groupSlabs_ = std::clamp(rowsIn(kTileBytes) / columns_, 1, slabs_);
    groupColumns_ = std::min(columns_, std::max(rowsIn(kColumnsTileBytes), kFewestColumns));
    groupColumns_ = ceilDiv(columns_, ceilDiv(columns_, groupColumns_));  // evenly
    if (suitsTiles(bytesPerRow)) return runInTiles();

    groupSlabs_ = 1;
    groupColumns_ = std::clamp(rowsIn(kTransposedBytes), 1, groupColumns_);
    return runOneByOne();
  }

 private:
  struct Group {
    Region slabs;
    Region columns;
  };

  // Where a group's rows and their results are contiguous, if they are not so in their tensors.
  struct Buffers {
    std::byte* rows;
    std::array<std::byte*, kMaxRowResults> results;
    std::byte* workspace;
  };

  bool isStrided() const { return columns_ > 1; }
  bool takesColumns() const { return job_.computeColumns && columns_ >= kFewestColumns; }
  int groupsPerSlab() const { return ceilDiv(columns_, groupColumns_); }
  int groups() const { return ceilDiv(slabs_, groupSlabs_) * groupsPerSlab(); }

  int64_t resultBytes(int result, int rows) const {
    return int64_t{rows} * resultLength_ * sizeOf(job_.results[result]->dtype);
  }

  HWY_NOINLINE Group groupAt(int index) const {
    return {runOf(index / groupsPerSlab(), groupSlabs_, slabs_),
            runOf(index % groupsPerSlab(), groupColumns_, columns_)};
  }

  int firstRowOf(const Group& group) const {
    return (group.slabs.first * columns_) + group.columns.first;
  }

  // A group's elements in a tensor whose rows have this length.
  Region regionOf(const Group& group, int length) const {
    const int first = (group.slabs.first * length * columns_) + group.columns.first;
    if (group.columns.count == columns_) return {first, group.slabs.count * length * columns_};
    return {first, group.columns.count, length, columns_};
  }

  int strideOf(const Window& window) const {
    return groupColumns_ == columns_ ? columns_ : window.stride;
  }

  HWY_NOINLINE Buffers layOut(WorkspaceLayout& layout, int rows, int64_t inputBytes) const {
    Buffers buffers{layout.take<std::byte>(inputBytes), {}, nullptr};
    for (int i = 0; i < resultCount_; ++i) {
      buffers.results[i] = layout.take<std::byte>(resultBytes(i, rows));
    }
    buffers.workspace = layout.take<std::byte>(job_.workspaceBytes);
    return buffers;
  }

  Buffers layOutTile(WorkspaceLayout& layout) const {
    const int rows = isStrided() && !takesColumns() ? groupSlabs_ * groupColumns_ : 0;
    return layOut(layout, rows, rows * rowBytes_);
  }

  // Whether threads can each take groups of their own, and gain by it.
  bool suitsTiles(int64_t bytesPerRow) const {
    WorkspaceLayout layout;
    layOutTile(layout);
    const int padding = isStrided() ? kFewestColumns / 2 : 0;
    const int64_t stagedBytes = bytesPerRow * ((groupSlabs_ * groupColumns_) + padding);
    if (layout.bytes() + stagedBytes > static_cast<int64_t>(kStagingBytes / 2)) return false;
    if (isStrided() || rowBytes_ <= kTileBytes) return true;
    return rows_ > 1 &&
           (job_.input.isReachable() || job_.nanosPerRow > kLeastSharedNanos * length_);
  }

  Status runInTiles() const {
    WorkspaceLayout layout;
    layOutTile(layout);
    runTiles({
        .ports = std::array{&job_.input, job_.results[0], job_.results[1]},
        .inputs = 1,
        .tiles = groups(),
        .nanos = job_.nanosPerRow * rows_,
        .workspaceBytes = static_cast<size_t>(layout.bytes()),
        .locate =
            [&](int tile, int port) {
              return regionOf(groupAt(tile), port == 0 ? length_ : resultLength_);
            },
        .compute = [&](const Tile& tile) { computeTile(tile); },
    });
    return Status::kOk;
  }

  void computeTile(const Tile& tile) const {
    const Group group = groupAt(tile.index);
    const Window& input = tile.windows[0];
    WorkspaceLayout layout(tile.workspace);
    const Buffers buffers = layOutTile(layout);
    // The start of each result's window, from this row on.
    const auto resultsFrom = [&](int row) {
      std::array<std::byte*, kMaxRowResults> results{};
      for (int i = 0; i < resultCount_; ++i) {
        results[i] = advance(tile.windows[1 + i].data, job_.results[i]->dtype, row * resultLength_);
      }
      return results;
    };

    const int width = group.columns.count;
    const int count = group.slabs.count * width;
    if (takesColumns()) {
      for (int row = 0; row < count; row += width) {
        job_.computeColumns({width, length_, advance(input.data, dtype_, row * length_),
                             strideOf(input), resultsFrom(row)});
      }
      return;
    }

    for (int row = 0; isStrided() && row < count; row += width) {
      transpose(dtype_, length_, width, advance(input.data, dtype_, row * length_), strideOf(input),
                advance(buffers.rows, dtype_, row * length_), length_);
    }
    Row elements(dtype_, isStrided() ? buffers.rows : input.data, count * length_);
    job_.compute({firstRowOf(group), count, elements, length_,
                  isStrided() ? buffers.results : resultsFrom(0), buffers.workspace});
    for (int row = 0; isStrided() && row < count; row += width) {
      for (int i = 0; i < resultCount_; ++i) {
        const DType dtype = job_.results[i]->dtype;
        transpose(dtype, width, resultLength_,
                  advance(buffers.results[i], dtype, row * resultLength_), resultLength_,
                  resultsFrom(row)[i], strideOf(tile.windows[1 + i]));
      }
    }
  }

  // The calling thread takes each row in turn, and the kernel may share its passes over it.
  Status runOneByOne() const {
    const int64_t inputBytes = isStrided() ? groupColumns_ * rowBytes_
                               : job_.input.isResident()
                                   ? 0
                                   : Row::bufferBytes(dtype_, length_, job_.keepsRows);
    WorkspaceLayout measure;
    layOut(measure, groupColumns_, inputBytes);
    Scratch scratch;
    std::byte* memory = nullptr;
    LANEWISE_TRY(scratch.take(measure.bytes(), memory));
    WorkspaceLayout layout(memory);
    const Buffers buffers = layOut(layout, groupColumns_, inputBytes);

    for (int index = 0; index < groups(); ++index) {
      const Group group = groupAt(index);
      if (isStrided()) gatherColumns(group, buffers.rows);
      Row elements = elementsOf(group, buffers.rows);
      job_.compute({firstRowOf(group), group.columns.count, elements, length_, buffers.results,
                    buffers.workspace});
      for (int i = 0; i < resultCount_; ++i)
        storeResult(group, buffers.results[i], *job_.results[i]);
    }
    return Status::kOk;
  }

  Row elementsOf(const Group& group, std::byte* buffer) const {
    if (isStrided()) return {dtype_, buffer, group.columns.count * length_, true};
    const int first = group.slabs.first * length_;
    if (const Region row{first, length_}; isInPlace(job_.input, row)) {
      return {dtype_, residentWindow(job_.input, row).data, length_, true};
    }
    return {job_.input, first, length_, job_.keepsRows, buffer};
  }

  void gatherColumns(const Group& group, std::byte* rows) const {
    moveColumns(group, job_.input, length_, [&](const Window& window, int first) {
      transpose(dtype_, window.rows, window.count, window.data, window.stride,
                advance(rows, dtype_, first), length_);
    });
  }

  void storeResult(const Group& group, const std::byte* rows, const Tensor& result) const {
    if (!isStrided())
      return writeElements(rows, result, group.slabs.first * resultLength_, resultLength_);
    moveColumns(group, result, resultLength_, [&](const Window& window, int first) {
      transpose(result.dtype, window.count, window.rows, advance(rows, result.dtype, first),
                resultLength_, window.data, window.stride);
    });
  }

  // Calls move(window, first) on a group's columns in the input or a result, a few elements of
  // each at a time, from element `first` on.
  HWY_NOINLINE void moveColumns(const Group& group, const Tensor& tensor, int length,
                                FunctionRef<void(const Window&, int)> move) const {
    const int width = group.columns.count;
    const int start = regionOf(group, length).first;
    const bool isInput = &tensor == &job_.input;
    // Reading the columns between costs less than a copy for each run, unless they are many.
    const bool isOneRun = width == columns_ || (isInput && columns_ <= 16 * kFewestColumns);
    const int step = std::max(kTileBytes / sizeOf(tensor.dtype) / (isOneRun ? columns_ : width), 1);
    runTiles({
        .ports = std::array{&tensor},
        .inputs = isInput ? 1 : 0,
        .tiles = ceilDiv(length, step),
        .nanos = 0.5 * length * width,
        .locate =
            [&](int tile, int /*port*/) {
              const Region run = runOf(tile, step, length);
              const int first = start + (run.first * columns_);
              return isOneRun ? Region{first, ((run.count - 1) * columns_) + width}
                              : Region{first, width, run.count, columns_};
            },
        .compute =
            [&](const Tile& tile) {
              const Region run = runOf(tile.index, step, length);
              const Window& window = tile.windows[0];
              move({window.data, width, run.count, isOneRun ? columns_ : window.stride}, run.first);
            },
    });
  }

  const RowJob& job_;
  DType dtype_;
  int length_;
  int resultLength_;
  int resultCount_;
  int64_t rowBytes_;
  int rows_;
  int slabs_ = 1;
  int columns_;
  int groupSlabs_ = 1;
  int groupColumns_ = 1;
};

}  // namespace

HWY_NOINLINE void Rows::forEach(FunctionRef<void(Row&, int)> visit, int rowsAtOnce) const {
  if (count <= rowsAtOnce) return visit(elements, 0);
  for (int index = 0; index < count; index += rowsAtOnce) {
    const int size = std::min(rowsAtOnce, count - index) * length;
    Row row(elements.dtype(), elements.read(index * length, size), size, elements.hasPool());
    visit(row, index);
  }
}

HWY_NOINLINE Status runRows(const RowJob& job) {
  assert(job.input.size() > 0 && job.results[0]->size() > 0);
  return RowRunner(job).run();
}

}  // namespace lanewise
