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
    std::string_view help;
    bool isFlag = false;
};

inline constexpr auto senseInfos = std::to_array<SenseInfo>({
    {"time", "seconds in this state"},
    {"health", "what it has now"},
    {"max_health", "its character's health"},
    {"ammo", "rounds in the magazine"},
    {"has_target", "it has a living target", true},
    {"sees_target", "its target is in sight now", true},
    {"distance", "metres to its target"},
    {"unseen", "seconds since it saw its target"},
    {"heard", "it heard a noise in this tick", true},
    {"hurt", "the damage of this tick"},
    {"pained", "a hit passed its pain chance", true},
    {"blinded", "a flash has blinded it", true},
    {"arrived", "it is where it was walking to", true},
    {"no_path", "it has no way there", true},
    {"done", "this state's action has finished", true},
    {"corpse_near", "a raisable body is in reach", true},
    {"raised", "a healer has just raised it", true},
    {"random", "from 0 to 1, new in each tick"},
    {"melee_range", "its character's reach"},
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

/// What is not a number, such as 0 / 0, is false.
constexpr bool isTrue(double value) {
    return value < 0 || value > 0;
}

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
    /// Whether a term is true or false, rather than a number.
    [[nodiscard]] bool isTruthValued(std::size_t term) const {
        return terms[term].op >= Op::Less || (terms[term].op == Op::Sense && infoOf(terms[term].sense).isFlag);
    }
    /// For each term, whether it has no name in it.
    [[nodiscard]] std::vector<bool> constancy() const;
    /// The terms that were divided by, and were 0 among `values`.
    [[nodiscard]] std::vector<std::size_t> zeroDivisors(const std::vector<double>& values) const;
};

/// `variables` are a character's, and compile to constants.
Result<Guard> parseGuard(std::string_view text, const Named<double>& variables);

} // namespace sightline
