#pragma once

#include "core/ai/activity.h"
#include "core/model/guards/guard.h"

namespace sightline {

/// A machine with its names turned into indices and its guards compiled, for one character's variables.
struct Program {
    struct Rule {
        std::size_t to = 0;
        NameId when{};
        Guard guard;
    };
    struct Node {
        NameId name{};
        Behavior behavior{};
        std::vector<Rule> rules;   ///< Those from any state, and then its own.
        std::size_t firstRule = 0; ///< Past those from any state, if it cannot be interrupted.
    };

    /// The machine must be free of errors.
    Program(const Machine& machine, const Character& character, Recorder& recorder);

    std::vector<Node> states;
    std::size_t initial = 0;
    bool usesCorpses = false;
};

/// Gives `random` its number in each tick.
inline RandomStream guardDiceOf(std::int64_t seed, std::string_view actor) {
    return {seed, actor, "random"};
}

/// Runs a Program for one fighter: each tick it senses, takes at most one transition, and acts.
class Thinker {
public:
    Thinker(Battlefield& field, std::size_t self, std::shared_ptr<const Program> program, std::int64_t seed);

    void hear(const Battlefield& field, const Noise& noise, double time) {
        m_hasHeard = true;
        m_perception.hear(field, noise, time);
    }
    void think(Battlefield& field, double time);
    void act(Battlefield& field, Navigator& navigator, double time) {
        m_activity.act(field, navigator, m_perception, time);
    }

    [[nodiscard]] std::size_t fighter() const { return m_self; }
    [[nodiscard]] const Perception& perception() const { return m_perception; }
    [[nodiscard]] NameId state() const { return m_program->states[m_state].name; }

private:
    Senses sense(Battlefield& field, double time);
    EventId recordIfChanged(Battlefield& field, const Senses& senses, std::size_t decidingRule, double time);

    std::size_t m_self;
    std::shared_ptr<const Program> m_program;
    std::size_t m_state;
    double m_enteredAt = 0;
    bool m_hasHeard = false;
    Perception m_perception;
    Activity m_activity;
    RandomStream m_painDice;
    RandomStream m_guardDice;
    std::vector<double> m_termValues;
    /// Its senses and its target as last recorded, without those that other records give.
    std::optional<std::pair<Senses, std::optional<std::size_t>>> m_recorded;
};

} // namespace sightline
