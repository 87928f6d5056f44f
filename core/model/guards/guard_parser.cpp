#include "core/base/text.h"
#include "core/model/guards/guard.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace sightline {
namespace {

using Op = Guard::Op;

struct Infix {
    std::string_view symbol;
    Op op;
    int precedence;
};

// "<=" comes before "<", so that the first match is the longest.
constexpr auto infixes = std::to_array<Infix>({
    {"||", Op::Or, 1},
    {"&&", Op::And, 2},
    {"==", Op::Equal, 3},
    {"!=", Op::NotEqual, 3},
    {"<=", Op::LessOrEqual, 4},
    {">=", Op::GreaterOrEqual, 4},
    {"<", Op::Less, 4},
    {">", Op::Greater, 4},
    {"+", Op::Add, 5},
    {"-", Op::Subtract, 5},
    {"*", Op::Multiply, 6},
    {"/", Op::Divide, 6},
});

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isNameLetter(char letter) {
    const bool beyondAscii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || isDigit(letter) ||
           beyondAscii;
}

/// Returns the name that a text starts with.
std::string_view leadingVariable(std::string_view text) {
    const std::size_t start =
        text.starts_with(teamPrefix) && text.size() > teamPrefix.size() && isNameLetter(text[teamPrefix.size()])
            ? teamPrefix.size()
            : 0;
    return {text.begin(), std::find_if_not(text.begin() + start, text.end(), isNameLetter)};
}

/// Precedence climbing. Each method appends the terms that it reads, so the last term is what it just read.
class GuardParser {
public:
    GuardParser(std::string_view text, const Named<double>& variables) : m_text(text), m_variables(variables) {}

    Result<Guard> parse() && {
        if (rest().empty())
            return Guard{};
        if (auto status = expression(1, 0); !status)
            return status.error();
        if (!rest().empty())
            return expected("an operator such as &&, || or ==");
        std::vector<double> values;
        m_guard.holds({}, values);
        const std::vector<bool> constant = m_guard.constancy();
        for (const std::size_t divisor : m_guard.zeroDivisors(values))
            if (constant[divisor])
                return Error{.cause =
                                 fmt::format("division by zero at character {}", m_guard.terms[divisor].begin + 1)};
        return std::move(m_guard);
    }

    Result<Assignment> parseAssignment() && {
        if (rest().empty())
            return Assignment{};
        const std::string_view name = leadingVariable(rest());
        if (name.empty() || isDigit(name.front()))
            return expected("a variable's name");
        accept(name);
        if (senseNamed(name))
            return Error{.cause = quote(name) + " is a sense, and only a variable can be set"};
        const auto variable = m_variables.indexOf(name);
        if (!variable && !name.starts_with(teamPrefix))
            return Error{.cause = "unknown variable " + quote(name) + didYouMean(name, m_variables.names())};
        if (rest().starts_with("==") || !accept("="))
            return expected(quote("="));
        if (rest().empty())
            return expected("a value");
        auto value = std::move(*this).parse();
        return value ? Result<Assignment>{Assignment{variable.value_or(SIZE_MAX), *std::move(value)}} : value.error();
    }

private:
    Status expression(int lowestPrecedence, std::size_t depth) {
        const std::size_t begin = m_text.size() - rest().size();
        Status status = operand(depth);
        while (status) {
            const auto* infix =
                std::ranges::find_if(infixes, [&](const Infix& each) { return rest().starts_with(each.symbol); });
            if (infix == infixes.end() || infix->precedence < lowestPrecedence)
                break;
            accept(infix->symbol);
            const std::size_t left = last();
            status = expression(infix->precedence + 1, depth);
            add({.op = infix->op, .left = left, .right = last(), .begin = begin});
        }
        return status;
    }

    Status operand(std::size_t depth) {
        if (depth > limits::nesting)
            return Error{.cause = fmt::format("the guard nests past the limit of {}", limits::nesting)};
        const std::size_t begin = m_text.size() - rest().size();
        for (const auto& [symbol, op] : {std::pair{"!", Op::Not}, std::pair{"-", Op::Negate}}) {
            if (!accept(symbol))
                continue;
            Status status = operand(depth + 1);
            add({.op = op, .left = last(), .right = last(), .begin = begin});
            return status;
        }
        if (accept("("))
            return expressionThen(")", depth);
        if (!rest().empty() && (isDigit(rest().front()) || rest().front() == '.'))
            return number();
        if (!rest().empty() && isNameLetter(rest().front()))
            return nameOrCall(depth);
        return expected("a number, a name or a bracket");
    }

    Status expressionThen(std::string_view closer, std::size_t depth) {
        if (auto status = expression(1, depth + 1); !status)
            return status;
        return accept(closer) ? Status{success} : expected(quote(closer));
    }

    Status number() {
        Guard::Term term{.begin = m_at};
        const auto [end, error] = std::from_chars(m_text.data() + m_at, m_text.data() + m_text.size(), term.constant);
        if (error != std::errc{})
            return expected("a number");
        m_at = static_cast<std::size_t>(end - m_text.data());
        add(term);
        return success;
    }

    Status nameOrCall(std::size_t depth) {
        const std::size_t begin = m_at;
        const std::string_view name = leadingVariable(rest());
        accept(name);
        for (const auto& [word, op] :
             {std::pair{"min", Op::Min}, {"max", Op::Max}, {"abs", Op::Abs}, {"chance", Op::Chance}})
            if (name == word && accept("("))
                return call(op, begin, depth);
        m_at = begin + name.size();

        if (const auto sense = senseNamed(name))
            add({.op = Op::Sense, .sense = *sense, .begin = begin});
        else if (const auto variable = m_variables.indexOf(name))
            add({.op = Op::Variable, .constant = m_variables[*variable].value, .variable = *variable, .begin = begin});
        else if (name.starts_with(teamPrefix))
            add({.op = Op::Variable, .variable = SIZE_MAX, .begin = begin});
        else
            return unknown(name);
        return success;
    }

    [[nodiscard]] std::optional<Sense> senseNamed(std::string_view name) const {
        const auto* info = std::ranges::find(senseInfos, name, &SenseInfo::name);
        const auto sense = static_cast<Sense>(info - senseInfos.begin());
        return info == senseInfos.end() || (yieldsToVariable(sense) && m_variables.find(name)) ? std::nullopt
                                                                                               : std::optional{sense};
    }

    Status call(Op function, std::size_t begin, std::size_t depth) {
        const bool takesTwo = function == Op::Min || function == Op::Max;
        Status status = expressionThen(takesTwo ? "," : ")", depth);
        const std::size_t first = last();
        if (status && takesTwo)
            status = expressionThen(")", depth);
        add({.op = function, .left = first, .right = last(), .begin = begin});
        return status;
    }

    [[nodiscard]] Error unknown(std::string_view name) const {
        if (name == "true" || name == "false")
            return {.cause = "unknown name " + quote(name) + "; write 1 for true and 0 for false"};
        std::vector<std::string> known = m_variables.names();
        for (const SenseInfo& sense : senseInfos)
            known.emplace_back(sense.name);
        return {.cause = "unknown name " + quote(name) + didYouMean(name, known)};
    }

    Error expected(std::string_view wanted) {
        const std::string found = rest().empty() ? "the guard ends" : "found " + quote(rest());
        return {.cause = fmt::format("expected {} at character {}, but {}", wanted, m_at + 1, found)};
    }

    std::string_view rest() {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_text.substr(m_at);
    }

    bool accept(std::string_view symbol) {
        const bool found = rest().starts_with(symbol);
        m_at += found ? symbol.size() : 0;
        return found;
    }

    void add(Guard::Term term) {
        term.end = m_at;
        m_guard.terms.push_back(term);
    }
    [[nodiscard]] std::size_t last() const { return m_guard.terms.size() - 1; }

    std::string_view m_text;
    const Named<double>& m_variables;
    std::size_t m_at = 0;
    Guard m_guard;
};

} // namespace

Result<Guard> parseGuard(std::string_view text, const Named<double>& variables) {
    return GuardParser{text, variables}.parse();
}

Result<Assignment> parseAssignment(std::string_view text, const Named<double>& variables) {
    return GuardParser{text, variables}.parseAssignment();
}

std::vector<std::string_view> namesInExpression(std::string_view text) {
    std::vector<std::string_view> names;
    while (!text.empty()) {
        const std::string_view word = leadingVariable(text);
        if (!word.empty() && !isDigit(word.front()))
            names.push_back(word);
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return names;
}

} // namespace sightline
