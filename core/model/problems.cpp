#include "core/model/problems.h"

#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/things/references.h"
#include "core/model/validate/field_rules.h"
#include "core/model/validate/thing_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace sightline {
namespace {

/// Looks at top-level things one by one, and notes which others they name.
class Validator {
public:
    explicit Validator(const Document& document) : m_document(document) {}

    std::vector<Problem> validate(const Path& thing) {
        forEachSetProperty(m_document, thing, [&](const Property& property) {
            if (auto fault = faultOf(property))
                m_problems.error(property.path, *fault);
            else if (!property.inactiveBecause.empty())
                m_problems.warn(property.path, fmt::format("{} has no effect, because {}", property.field->key,
                                                           property.inactiveBecause));
            validateReferences(property);
        });
        addThingProblems(m_document, thing, m_problems);
        return std::exchange(m_problems.found, {});
    }

    /// The top-level things that those reviewed so far name, each once.
    [[nodiscard]] const std::vector<Path>& dependencies() const { return m_dependencies; }

private:
    void validateReferences(const Property& property) {
        const std::vector<Reference> references = referencesOf(m_document, property);
        for (const auto& [field, target] : references) {
            if (m_found.contains(target))
                continue;
            if (!propertyAt(m_document, target)) {
                const bool isOfChild = property.field->refers == Refers::ChildState;
                m_problems.error(field,
                                 fmt::format("there is no {} among the {}{}", quote(target.name()),
                                             isOfChild ? "states directly inside " + quote(field.parent().name())
                                                       : target.parent().name(),
                                             didYouMean(target.name(), references.size() > 1
                                                                           ? namesIn(m_document, target.parent())
                                                                           : namesReferable(m_document, property))));
                return;
            }
            m_found.insert(target);
            if (target.size() == 2)
                m_dependencies.push_back(target);
        }
        if (references.size() > 1)
            if (const auto weapon = fittedWeapon(m_document, *property.value.text()); !weapon)
                m_problems.error(property.path, weapon.error().message());
    }

    const Document& m_document;
    ProblemCollector m_problems;
    std::set<Path> m_found;
    std::vector<Path> m_dependencies;
};

} // namespace

std::vector<Problem> findProblems(const Document& document) {
    Validator validator{document};
    std::vector<Problem> problems;
    for (const std::string& table : namesIn(document, {}))
        for (const std::string& name : namesIn(document, {table}))
            std::ranges::move(validator.validate({table, name}), std::back_inserter(problems));
    return problems;
}

std::vector<Path> dependenciesOf(const Document& document, const Path& thing) {
    Validator validator{document};
    for (std::size_t next = 0; next <= validator.dependencies().size(); ++next)
        validator.validate(next == 0 ? thing : Path{validator.dependencies()[next - 1]});
    return validator.dependencies();
}

std::optional<Problem> problemStopping(const Document& document, const Path& thing) {
    // A broken route stops only its own search, which says so itself.
    const auto stops = [](const Problem& problem) { return problem.isError() && problem.path.key(2) != "routes"; };
    Validator validator{document};
    for (std::size_t next = 0; next <= validator.dependencies().size(); ++next) {
        const std::vector<Problem> problems =
            validator.validate(next == 0 ? thing : Path{validator.dependencies()[next - 1]});
        if (const auto found = std::ranges::find_if(problems, stops); found != problems.end())
            return *found;
    }
    return std::nullopt;
}

} // namespace sightline
