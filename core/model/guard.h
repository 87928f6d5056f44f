#pragma once

#include "core/base/named.h"
#include "core/base/result.h"

#include <array>
#include <cstdint>
#include <span>

namespace sightline {

/// What a guard can ask about the actor that it decides for.
enum class Sense : std::uint8_t {
    Time,
    Health,
    MaxHealth,
    Ammo,
    HasTarget,
    SeesTarget,
    Distance,
    Unseen,
    Heard,
    Hurt,
    Pained,
    Blinded,
    Arrived,
    NoPath,
    Done,
    CorpseNear,
    Raised,
    Random,
    MeleeRange
};

struct SenseInfo {
    std::string_view name;
    bool isFlag = false;
};

inline constexpr auto senseInfos = std::to_array<SenseInfo>({
    {"time"},
    {"health"},
    {"max_health"},
    {"ammo"},
    {"has_target", true},
    {"sees_target", true},
    {"distance"},
    {"unseen"},
    {"heard", true},
    {"hurt"},
    {"pained", true},
    {"blinded", true},
    {"arrived", true},
    {"no_path", true},
    {"done", true},
    {"corpse_near", true},
    {"raised", true},
    {"random"},
    {"melee_range"},
});

constexpr const SenseInfo& infoOf(Sense sense) {
    return senseInfos.at(static_cast<std::size_t>(sense));
}

/// A value for each Sense. A flag is 0 or 1.
class Senses {
public:
    double& operator[](Sense sense) { return m_values[static_cast<std::size_t>(sense)]; }
    double operator[](Sense sense) const { return m_values[static_cast<std::size_t>(sense)]; }
    void setFlag(Sense sense, bool on) { (*this)[sense] = on ? 1 : 0; }
    bool operator==(const Senses&) const = default;

private:
    std::array<double, senseInfos.size()> m_values{};
};

/// A compiled `when`.
struct Guard {
    enum class Op : std::uint8_t {
        Constant,
        Variable,
        Sense,
        Negate,
        Abs,
        Add,
        Subtract,
        Multiply,
        Divide,
        Min,
        Max,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        Not,
        And,
        Or
    };

    struct Term {
        Op op = Op::Constant;
        double constant = 0;
        Sense sense = Sense::Time;
        std::size_t left = 0; ///< Operands, as indices of earlier terms.
        std::size_t right = 0;
        std::size_t begin = 0; ///< Its stretch of the source text.
        std::size_t end = 0;
    };

    std::vector<Term> terms; ///< The last is the whole. With none, the guard is true.

    /// Leaves each term's value in `values`, which a caller may reuse to save allocations.
    bool holds(const Senses& senses, std::vector<double>& values) const;
    /// The terms that && and || join, in the order written: what a designer would check one by one.
    [[nodiscard]] std::vector<std::size_t> conditions() const;
    [[nodiscard]] bool uses(Sense sense) const;
};

/// `variables` are a character's, and compile to constants.
Result<Guard> parseGuard(std::string_view text, const Named<double>& variables);

} // namespace sightline
