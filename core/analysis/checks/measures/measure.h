#pragma once

#include "core/analysis/checks/measurement.h"
#include "core/model/document.h"
#include "core/trace/event_sink.h"

#include <stop_token>

namespace sightline {

class Simulation;
class World;

/// Folds the events of one actor into a measurement. It keeps none of them, so a long run costs it no memory.
class MeasureFold {
public:
    virtual ~MeasureFold() = default;

    /// It is given the events whose subject is the actor, in order, up to the check's time.
    virtual void take(const Event& /*event*/) {}
    /// It is called at the last tick up to the check's time, for what no event tells.
    virtual void observe(const Simulation& /*simulation*/, const Scene& /*scene*/) {}
    [[nodiscard]] virtual Measurement result(const NameTable& names, double at) const = 0;
};

/// What a measure that needs no run is worked out from.
struct MeasureInput {
    const Document& document;
    const Check& check;
    std::shared_ptr<const World> world; ///< That of the scene, if the check names one.
    std::stop_token stop;
};

/// How one measure is taken: by a fold if it is of an actor, and otherwise at once.
struct MeasureMethod {
    EventFilter events; ///< That the fold needs.
    std::unique_ptr<MeasureFold> (*fold)(const Check& check, const ActorStatus& start) = nullptr;
    Measurement (*compute)(const MeasureInput& input) = nullptr;

    static const MeasureMethod& of(Measure measure);
};

} // namespace sightline
