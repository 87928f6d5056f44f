#include "widgets/common/edit_sink.h"

#include "core/edit/thing_edits.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

#include <QObject>

namespace sightline {

void EditSink::rename(const Path& thing, const QString& name) {
    const std::string wanted = name.trimmed().toStdString();
    const QString noun = qt(nounFor(thing));
    if (wanted == labelOf(document(), thing))
        return;
    auto next = renamed(document(), thing, wanted);
    if (!next) {
        refuse(QObject::tr("The %1 was not renamed: %2").arg(noun, sentenceOf(next.error().cause)));
        return;
    }
    Selection moved = selection();
    if (!hasThing(*next, thing))
        for (Path& each : moved)
            each = each.moved(thing, thing.parent() / wanted);
    apply(QObject::tr("Rename %1").arg(noun), {*std::move(next), std::move(moved)});
}

} // namespace sightline
