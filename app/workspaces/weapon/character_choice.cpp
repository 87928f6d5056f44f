#include "app/workspaces/weapon/character_choice.h"

#include "app/document/library.h"
#include "widgets/common/text.h"

namespace sightline {

void offerCharacters(QComboBox& list, const Document& document, const QString& caption) {
    std::vector<std::string> names = document.characters.names();
    std::ranges::copy_if(stockSkills, std::back_inserter(names),
                         [&](const char* skill) { return !document.characters.find(skill); });
    for (const std::string& name : names)
        list.addItem(caption.arg(qt(name)), qt(name));
}

std::string takeCharacter(const QComboBox& list, OpenDocument& open) {
    std::string name = list.currentData().toString().toStdString();
    if (!name.empty() && !open.document().characters.find(name))
        open.apply(QObject::tr("Add a character"),
                   borrowed(open.document(), library(), {"characters", name}, {"characters"}).document);
    return name;
}

} // namespace sightline
