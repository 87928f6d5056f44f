#include "app/workspaces/scene/array_dialog.h"

#include "core/edit/arranging.h"
#include "widgets/common/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace sightline {

void offerArray(OpenDocument& open, const Selection& things, QWidget& view) {
    constexpr int mostDuplicates = 200;
    constexpr double farthest = 1000;
    const Document before = open.document();
    const std::string scene = things.front().key(1);
    auto* dialog = new QDialog{&view};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Array"));
    auto* form = new QFormLayout{dialog};
    const auto addBox = [&](const QString& name, double value, Vec2 range, int decimals) {
        auto* box = new QDoubleSpinBox;
        box->setAccessibleName(name);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setDecimals(decimals);
        box->setRange(range.x, range.y);
        box->setSuffix(decimals > 0 ? " m" : "");
        box->setValue(value);
        form->addRow(name, box);
        return box;
    };
    const Bounds bounds = boundsOfThings(before, scene, things);
    const double width = bounds.isEmpty() ? 0 : 2 * bounds.half().x;
    const std::array boxes{addBox(QObject::tr("Duplicates"), 3, {1, mostDuplicates}, 0),
                           addBox(QObject::tr("Each east by"), std::ceil(width + 0.5), {-farthest, farthest}, 2),
                           addBox(QObject::tr("Each up by"), 0, {-farthest, farthest}, 2),
                           addBox(QObject::tr("Each south by"), 0, {-farthest, farthest}, 2)};
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    form->addRow(buttons);

    const auto show = [&open, before, scene, things, boxes] {
        const Vec3 offset{boxes[1]->value(), boxes[2]->value(), boxes[3]->value()};
        if (const auto added = withThingsDuplicated(before, scene, things, offset, static_cast<int>(boxes[0]->value())))
            open.dragTo({added->document, added->things});
        else
            open.refuse(QObject::tr("Nothing was added: %1").arg(sentenceOf(added.error().cause)));
    };
    for (const QDoubleSpinBox* box : boxes)
        QObject::connect(box, &QDoubleSpinBox::valueChanged, dialog, show);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &open, &OpenDocument::endDrag);
    QObject::connect(dialog, &QDialog::rejected, &open, &OpenDocument::cancelDrag);
    open.beginDrag(QObject::tr("Array"));
    show();
    boxes[0]->selectAll();
    dialog->open();
}

} // namespace sightline
