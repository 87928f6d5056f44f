#include "widgets/inspector/actions_editor.h"

#include "core/model/schema/plain_values.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace sightline {
namespace {

Behaviors behaviorsIn(const Value& value) {
    Behaviors behaviors;
    std::ignore = schema::readPlain(value, behaviors, {});
    return behaviors;
}

/// `chosen` takes the place of whatever has those limbs, or one that it needs.
Value withAction(const Value& old, Limbs limbs, Behavior chosen, bool isWanted = true) {
    Behaviors behaviors = behaviorsIn(old);
    std::erase_if(behaviors.list, [&](Behavior each) {
        return each == Behavior::Idle || each == chosen ||
               overlap(infoOf(each).limbs, together(limbs, infoOf(chosen).limbs));
    });
    if (isWanted && chosen != Behavior::Idle)
        behaviors.list.insert(limbs == Limbs::Legs ? behaviors.list.begin() : behaviors.list.end(), chosen);
    return schema::writePlain(behaviors.list.empty() ? Behaviors{} : behaviors);
}

QComboBox* listFor(Limbs limbs, const QString& name, const FieldWriter& writer) {
    auto* box = new NoWheelComboBox{name};
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(static_cast<int>(behaviorInfos.size()));
    box->setPlaceholderText(QObject::tr("mixed"));
    box->setToolTip(QObject::tr("%1. An inner state that has an action for them takes them over.").arg(name));
    box->addItem(QObject::tr("%1: free").arg(name.toLower()), 0);
    for (int index = 0; const BehaviorInfo& info : behaviorInfos) {
        if (overlap(info.limbs, limbs)) {
            box->addItem(qt(info.word).replace('_', ' '), index);
            box->setItemData(box->count() - 1, qt(info.help), Qt::ToolTipRole);
        }
        ++index;
    }
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        writer.change([&](const Value& old) {
            return withAction(old, limbs, static_cast<Behavior>(box->itemData(index).toInt()));
        });
    });
    return box;
}

} // namespace

FieldEditor actionsEditor(const FieldWriter& writer) {
    QComboBox* legs = listFor(Limbs::Legs, QObject::tr("Legs"), writer);
    QComboBox* hands = listFor(Limbs::Hands, QObject::tr("Hands"), writer);
    auto* call = new QCheckBox{QObject::tr("call")};
    call->setToolTip(qt(infoOf(Behavior::Call).help));
    call->setFocusPolicy(Qt::TabFocus);
    QObject::connect(call, &QCheckBox::clicked, call, [writer](bool isOn) {
        writer.change([&](const Value& old) { return withAction(old, Limbs::None, Behavior::Call, isOn); });
    });
    auto* editor = new QWidget;
    row(editor, {}, 4, {{legs, 1}, {hands, 1}, call});
    editor->setFocusProxy(legs);
    const auto show = [=](const InspectorRow& shown) {
        const Behaviors behaviors = behaviorsIn(shown.property.value);
        for (QComboBox* box : {legs, hands}) {
            int current = 0;
            for (const Behavior each : behaviors.list)
                current = std::max(current, box->findData(static_cast<int>(each)));
            box->setCurrentIndex(shown.isMixed ? -1 : current);
        }
        call->setChecked(behaviors.has(Behavior::Call));
    };
    return {editor, show, true};
}

} // namespace sightline
