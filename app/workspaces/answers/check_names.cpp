#include "app/workspaces/answers/check_names.h"

#include "core/analysis/checks/check_text.h"

namespace sightline {

std::string lastingNameFor(const Check& check) {
    const std::string question = questionText(check);
    const bool endsInNumber = check.isOfWeapon() || (check.isOfScene() && check.at);
    return endsInNumber ? question.substr(0, question.rfind(" at ")) : question;
}

std::string whereOrWhenText(const Check& check) {
    return questionText(check).substr(lastingNameFor(check).size());
}

} // namespace sightline
