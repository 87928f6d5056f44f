#pragma once

#include "core/analysis/checks/check_results.h"
#include "core/analysis/checks/sweep.h"

namespace sightline {

/// A parameter, and the values that it may take: `from`, and each whole step above that up to `to`.
struct TunedField {
    Parameter parameter;
    double from = 0;
    double to = 1;
    double step = 1;
    bool mayStay = false; ///< It may also keep a present value that is between two steps.

    /// With a round step, and with `from` moved up to a multiple of it.
    static TunedField between(const Parameter& parameter, const ParameterInfo& info, double from, double to);
    /// Returns the parameter as it is set.
    [[nodiscard]] Parameter stepped() const { return {parameter.field, parameter.part, parameter.isDistance, step}; }

    bool operator==(const TunedField&) const = default;
};

/// Values for several fields at which several checks all pass.
struct Tuning {
    static constexpr std::size_t mostFields = 12;

    struct Setup {
        Document document;
        std::vector<std::string> checks;
        std::vector<TunedField> fields;

        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::optional<Error> fault; ///< With this nothing was tried.
    bool isFound = false;
    std::vector<double> values;      ///< By field. With none found, they are those that came nearest.
    std::vector<CheckResult> before; ///< By check.
    std::vector<CheckResult> after;
    std::vector<std::string>
        conflict; ///< With none found, checks that no values met together, and as few as that takes.

    /// Returns a document with the values in it.
    [[nodiscard]] Document appliedTo(Document document) const;
    /// Says why none were found.
    [[nodiscard]] std::string reason() const;

    static Tuning of(const Setup& setup, const Tuning* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
