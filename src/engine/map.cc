#include "engine/map.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <utility>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/broadcast.h"
#include "simd/convert.h"
#include "simd/repeat.h"

namespace lanewise {
namespace {

class Mapper {
 public:
  explicit Mapper(const MapJob& job)
      : job_(job),
        ports_(static_cast<int>(job.ports.size())),
        elementBytes_(sizeOf(job.computeType)),
        bufferBytes_(roundUp((std::min(job.shape.size, tileSize()) * elementBytes_) + kRepeatSlack,
                             kCacheLine)) {}

  Status run() {
    Scratch scratch;
    bool anySummed = false;
    for (int port = job_.inputs; port < ports_; ++port) {
      if (!isBroadcast(port)) continue;
      anySummed = true;
      LANEWISE_TRY(scratch.take(sizeAt(port), totals_[port]));
      std::uninitialized_default_construct_n(totals_[port], sizeAt(port));
    }
    if (job_.shape.size > 0) runKernel(anySummed);
    for (int port = job_.inputs; port < ports_; ++port) {
      if (isBroadcast(port)) writeTotals(port);
    }
    return Status::kOk;
  }

 private:
  int tileSize() const { return kMapTileBytes / elementBytes_; }
  int sizeAt(int port) const { return job_.ports[port]->size(); }
  DType typeAt(int port) const { return job_.ports[port]->dtype; }
  bool isBroadcast(int port) const { return sizeAt(port) != job_.shape.size; }
  bool isDirect(int port) const {
    return !isBroadcast(port) && typeAt(port) == job_.computeType && !converterAt(port);
  }

  const Converter* converterAt(int port) const {
    const int index = port - job_.inputs + static_cast<int>(job_.converters.size());
    return port < job_.inputs && index >= 0 ? &job_.converters[index] : nullptr;
  }

  // The workspace has a buffer for each port, and a spare one.
  std::byte* buffer(const Tile& tile, int port) const {
    return tile.workspace + (static_cast<ptrdiff_t>(port) * bufferBytes_);
  }

  void runKernel(bool anySummed) const {
    const BroadcastTiling tiling(job_.shape, job_.ports, tileSize());
    // Summed results are written at the end, not tile by tile.
    std::array<const Tensor*, kMaxPorts> streamed;
    for (int port = 0; port < ports_; ++port) {
      streamed[port] = port >= job_.inputs && isBroadcast(port) ? nullptr : job_.ports[port];
    }
    const auto locate = [&](int tile, int port) { return tiling.operandRegion(tile, port); };
    const auto commit = [&](const Tile& tile) { addToTotals(tiling, tile); };
    runTiles({
        .ports = {streamed.data(), job_.ports.size()},
        .inputs = job_.inputs,
        .tiles = tiling.tiles(),
        .nanos = job_.nanosPerElement * job_.shape.size,
        .workspaceBytes = static_cast<size_t>(ports_ + 1) * bufferBytes_,
        .locate = tiling.tiles() > 1 ? locate : decltype(TileJob::locate)(),
        .compute = [&](const Tile& tile) { compute(tiling, tile); },
        .commit = anySummed ? commit : decltype(TileJob::commit)(),
    });
  }

  void compute(const BroadcastTiling& tiling, const Tile& tile) const {
    const Region whole = tiling.wholeRegion(tile.index);
    MapTile elements;
    elements.first = whole.first;
    elements.count = whole.count;
    for (int port = 0; port < ports_; ++port) {
      elements.ports[port] = isDirect(port) ? tile.windows[port].data : buffer(tile, port);
      if (port < job_.inputs && !isDirect(port)) expand(tiling, tile, port, whole.count);
    }

    job_.kernel(elements);

    for (int port = job_.inputs; port < ports_; ++port) {
      if (isBroadcast(port)) {
        tiling.forEachReduction(port, whole.count, [&](const Repeat& along) {
          sumRepeats(job_.computeType, along, buffer(tile, port));
        });
      } else if (!isDirect(port)) {
        convert(job_.computeType, buffer(tile, port), typeAt(port), tile.windows[port].data,
                whole.count);
      }
    }
  }

  // Fills an input's buffer, going back and forth between that and the spare one.
  void expand(const BroadcastTiling& tiling, const Tile& tile, int port, int tileSize) const {
    const Window& window = tile.windows[port];
    std::byte* from = buffer(tile, port);
    std::byte* to = buffer(tile, ports_);
    tiling.forEachExpansion(port, tileSize, window.count,
                            [&](const Repeat&) { std::swap(from, to); });

    if (const Converter* converter = converterAt(port)) {
      (*converter)(typeAt(port), window.data, from, window.count);
    } else {
      convert(typeAt(port), window.data, job_.computeType, from, window.count);
    }
    if (job_.prepareLastInput && port == job_.inputs - 1) job_.prepareLastInput(from, window.count);
    tiling.forEachExpansion(port, tileSize, window.count, [&](const Repeat& along) {
      repeat(elementBytes_, along, from, to);
      std::swap(from, to);
    });
  }

  void addToTotals(const BroadcastTiling& tiling, const Tile& tile) const {
    for (int port = job_.inputs; port < ports_; ++port) {
      if (!isBroadcast(port)) continue;
      const Region region = tiling.operandRegion(tile.index, port);
      withComputeType(job_.computeType, [&]<class T>() {
        const T* sums = reinterpret_cast<const T*>(buffer(tile, port));
        for (int i = 0; i < region.count; ++i) totals_[port][region.first + i].add(sums[i]);
      });
    }
  }

  void writeTotals(int port) const {
    constexpr int kBatch = 1024;
    for (int batch = 0; batch < ceilDiv(sizeAt(port), kBatch); ++batch) {
      const Region run = runOf(batch, kBatch, sizeAt(port));
      std::array<double, kBatch> sums;
      std::array<double, kBatch> converted;
      for (int i = 0; i < run.count; ++i) sums[i] = totals_[port][run.first + i].value();
      convert(DType::kFloat64, sums.data(), typeAt(port), converted.data(), run.count);
      writeElements(converted.data(), *job_.ports[port], run.first, run.count);
    }
  }

  const MapJob& job_;
  int ports_;
  int elementBytes_;
  int bufferBytes_;
  std::array<CompensatedSum*, kMaxPorts> totals_;
};

}  // namespace

Status mapElements(const MapJob& job) { return Mapper(job).run(); }

}  // namespace lanewise
