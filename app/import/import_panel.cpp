#include "app/import/import_panel.h"

#include "app/document/library.h"
#include "app/document/open_document.h"
#include "core/world/world.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/text.h"

#include <QFormLayout>
#include <QPushButton>
#include <QScopedValueRollback>

#include <ranges>

namespace sightline {
namespace {

constexpr int mostMaterialsListed = 300;
constexpr int tallestList = 124;

} // namespace

ImportPanel::ImportPanel(OpenDocument& document)
    : m_open(document), m_title(yieldingLabel({}, "title")), m_summary(plainLabel({}, "dim")),
      m_warnings(plainLabel({}, "warning")), m_warningList(new QScrollArea), m_conversion(new QWidget),
      m_details(new QWidget), m_unfold(textButton({}, "link")), m_units(new NoWheelComboBox{tr("Units")}),
      m_up(new NoWheelComboBox{tr("Up")}), m_list(new QScrollArea), m_materials(new QFormLayout) {
    setObjectName("floating");
    setAccessibleName(tr("Import"));
    setFixedWidth(290);
    hide();
    for (const auto& [name, metres] : {std::pair{tr("metres, or as stated"), 1.0},
                                       {tr("centimetres"), 0.01},
                                       {tr("millimetres"), 0.001},
                                       {tr("inches"), 0.0254},
                                       {tr("feet"), 0.3048}})
        m_units->addItem(name, metres);
    m_up->addItems({tr("+Y, or as stated"), tr("+Z")});
    m_summary->setWordWrap(true);
    m_warnings->setWordWrap(true);
    m_warnings->setAlignment(Qt::AlignTop);
    m_warnings->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_warningList->setAccessibleName(tr("Warnings"));
    scrollVertically(*m_warningList, m_warnings);
    auto* options = new QFormLayout{m_conversion};
    options->setContentsMargins({});
    options->addRow(plainLabel(tr("Units"), "dim"), m_units);
    options->addRow(plainLabel(tr("Up"), "dim"), m_up);
    scrollVertically(*m_list, new QWidget);
    m_list->widget()->setLayout(m_materials);
    m_materials->setContentsMargins(0, 0, 2, 0);
    m_materials->setVerticalSpacing(3);
    auto* done = new QPushButton{tr("Done")};
    setRole(done, "primary");
    done->setFocusPolicy(Qt::TabFocus); // So that the view keeps its keys.

    column(m_details, {}, 6, {m_warningList, m_conversion, plainLabel(tr("MATERIALS"), "heading"), m_list});
    QHBoxLayout* buttons = row(nullptr, {}, 0, {m_unfold, flexibleSpace, done});
    column(this, {12, 10, 12, 10}, 6, {m_title, m_summary, m_details, buttons});

    connect(m_unfold, &QToolButton::clicked, this, [this] { showDetails(true); });
    connect(done, &QPushButton::clicked, this, &QWidget::hide);
    for (QComboBox* choice : {m_units, m_up})
        connect(choice, &QComboBox::activated, this, [this, choice] { addAgain(*choice); });
    connect(&document, &OpenDocument::loaded, this, &QWidget::hide);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] { setVisible(m_isAdding && !isHidden()); });
}

void ImportPanel::begin(const ImportedLevel& level) {
    m_level = level;
    m_options = {};
    m_units->setCurrentIndex(0);
    m_up->setCurrentIndex(0);
    m_title->setText(tr("Imported %1").arg(qt(level.name)));
    // A map's game fixes its units and axes, so there is nothing to ask, and the panel leaves the level in sight.
    m_conversion->setVisible(!level.meshes.empty());
    showDetails(!level.meshes.empty());
    m_unfold->setText(level.warnings.empty()
                          ? tr("Materials")
                          : tr("%1, and materials").arg(qt(counted(level.warnings.size(), "warning"))));
    QStringList warnings;
    for (const std::string& warning : level.warnings)
        warnings << "• " + qt(warning);
    m_warnings->setText(warnings.join('\n'));
    m_warningList->setVisible(!warnings.empty());
    m_warningList->setFixedHeight(std::clamp(m_warnings->heightForWidth(width() - 30), 0, tallestList));
    listMaterials();
    add();
}

void ImportPanel::showDetails(bool isShown) {
    m_details->setVisible(isShown);
    m_unfold->setVisible(!isShown);
}

void ImportPanel::listMaterials() {
    while (m_materials->rowCount() > 0)
        m_materials->removeRow(0);
    QStringList ours;
    for (const Document* source : {&m_open.document(), &library()})
        for (const auto& [name, material] : source->materials)
            ours << qt(name);
    ours.removeDuplicates();
    for (const auto& [name, material] : m_level.materials | std::views::take(mostMaterialsListed)) {
        auto* choice = new NoWheelComboBox{qt(name)};
        choice->addItems(QStringList{tr("keep")} + ours);
        connect(choice, &QComboBox::activated, this, [this, choice, theirs = name](int index) {
            m_options.materials.edit(theirs) = index == 0 ? theirs : choice->currentText().toStdString();
            addAgain(*choice);
        });
        m_materials->addRow(plainLabel(fontMetrics().elidedText(qt(name), Qt::ElideMiddle, 130)), choice);
    }
    if (m_level.materials.empty())
        m_materials->addRow(plainLabel(tr("The file names none."), "dim"));
    m_list->setFixedHeight(std::min(m_materials->rowCount() * 28, tallestList));
}

void ImportPanel::add() {
    const QScopedValueRollback adding{m_isAdding, true};
    m_options.scale = m_units->currentData().toDouble();
    m_options.isZUp = m_up->currentIndex() == 1;
    Document document = m_open.document();
    for (const auto& [theirs, ours] : m_options.materials)
        if (const Material* stock = library().materials.find(ours);
            stock && ours != theirs && !document.materials.find(ours))
            document.materials.push_back({ours, *stock});
    const auto added = withLevel(std::move(document), m_level, m_options);
    m_isAdded = static_cast<bool>(added);
    if (!added) {
        m_open.refuse(qt(added.error().message()));
        return;
    }
    const Scene& scene = added->document.scenes.at(added->things.front().name());
    const Bounds bounds = World{scene.objects, added->document.meshes}.bounds();
    const Vec3 size = bounds.isEmpty() ? Vec3{0} : bounds.half() * 2.0;
    m_summary->setText(
        tr("%1, in %2 × %3 m and %4 m high.")
            .arg(qt(contentsText(scene)), numberText(size.x, 1), numberText(size.z, 1), numberText(size.y, 1)));
    m_open.apply(tr("Import %1").arg(qt(m_level.name)), {added->document, added->things});
    emit imported(added->things.front());
    show();
}

void ImportPanel::addAgain(QWidget& changedChoice) {
    const QScopedValueRollback adding{m_isAdding, true};
    if (m_isAdded)
        m_open.undo();
    add();
    changedChoice.setFocus(); // Showing the level took it, and an arrow key may be on its way through the choices.
}

} // namespace sightline
