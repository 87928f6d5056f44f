#include "app/workspaces/scene/cutaway_control.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/object_painter.h"
#include "widgets/theme/theme.h"

#include <QIcon>

namespace sightline {
namespace {

QToolButton* barButton(const QString& text, const QString& tip) {
    QToolButton* button = textButton(text, "storey");
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QIcon tintSwatch(const QColor& color) {
    QPixmap picture{32, 32};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, QRectF{1, 1, 30, 30}, 7, color, QPen{theme().dim, 1.5});
    painter.end();
    return picture;
}

} // namespace

CutawayControl::CutawayControl(OpenDocument& document)
    : m_open(document), m_cutaway(document, &Cutaway::of, [this] { emit changed(); }), m_bar(floatingBar()),
      m_buttons(column(nullptr, {}, 1)),
      m_wholeButton(barButton(tr("Show whole"), tr("Show the level whole, with its roofs and outer walls (Z)"))),
      m_allButton(barButton(tr("All storeys"), tr("Page Up and Page Down step through the storeys"))) {
    m_bar->setAccessibleName(tr("Storeys"));
    static_cast<QBoxLayout*>(m_bar->layout())->addLayout(m_buttons);
    m_buttons->addWidget(m_wholeButton);
    m_buttons->addWidget(m_allButton);
    m_bar->hide();
    connect(m_allButton, &QToolButton::clicked, this, [this] { choose(storeys().size()); });
}

void CutawayControl::addCommands(CommandList& commands) {
    m_whole =
        commands.addToggle({tr("Show the level whole"), {}, {Qt::Key_Z}, tr("Put back the roofs and the outer walls.")},
                           false, [this](bool isOn) {
                               if (std::exchange(m_isWhole, isOn) == isOn)
                                   return;
                               m_floor.reset();
                               emit changed();
                           });
    connect(m_wholeButton, &QToolButton::clicked, m_whole, &QAction::trigger);
    commands.add({tr("Storey above"), {}, {Qt::Key_PageUp}}, [this] { step(1); });
    commands.add({tr("Storey below"), {}, {Qt::Key_PageDown}}, [this] { step(-1); });
}

void CutawayControl::applyTo(SceneFrame& frame) {
    // What is being dragged stays whole until it is let go, rather than flicker as each cutaway comes.
    if (frame.levelAnalysis && !frame.isDragging)
        m_cutaway.request({frame.world, frame.document.materials, frame.levelAnalysis});
    const bool isThroughActor = !frame.viewer.empty();
    frame.visibility = m_visibility =
        Visibility::reusing(m_visibility, m_cutaway.now(), frame.world, m_isWhole || isThroughActor);
    if (const std::size_t place = chosenPlace(); place < storeys().size() && !isThroughActor)
        frame.storey = storeys()[place];
    frame.section = isThroughActor ? infinity : std::min(frame.section, frame.storey.high);
    reflect(frame);
}

void CutawayControl::restart(bool isWhole, std::optional<double> floor) {
    m_cutaway.clear();
    m_visibility = nullptr;
    m_isWhole = isWhole;
    m_whole->setChecked(isWhole);
    m_floor = floor;
}

std::span<const Storey> CutawayControl::storeys() const {
    const auto& cutaway = m_cutaway.now();
    return cutaway && cutaway->storeys.size() > 1 ? std::span{cutaway->storeys} : std::span<const Storey>{};
}

std::size_t CutawayControl::chosenPlace() const {
    const std::span<const Storey> all = storeys();
    const auto isChosen = [&](const Storey& storey) { return m_floor && storey.contains(*m_floor); };
    return static_cast<std::size_t>(std::ranges::find_if(all, isChosen) - all.begin());
}

void CutawayControl::choose(std::size_t place) {
    m_whole->setChecked(false);
    m_floor = place < storeys().size() ? std::optional{storeys()[place].floor} : std::nullopt;
    emit changed();
}

void CutawayControl::step(int direction) {
    const std::size_t count = storeys().size();
    if (count == 0)
        return m_open.refuse(tr("All the floor that can be reached is on one storey."));
    choose((chosenPlace() + (direction > 0 ? 1 : count)) % (count + 1));
}

void CutawayControl::reflect(const SceneFrame& frame) {
    const std::span<const Storey> all = storeys();
    const bool leavesOut = m_cutaway.now() && m_cutaway.now()->leavesOutAnything();
    m_bar->setVisible(frame.viewer.empty() && (leavesOut || !all.empty()));
    m_wholeButton->setVisible(leavesOut);
    m_wholeButton->setChecked(m_isWhole);
    m_allButton->setVisible(!all.empty());
    m_allButton->setChecked(chosenPlace() == all.size() && !m_isWhole);
    const DrawList::Tint tint = tintOf(frame);
    for (std::size_t place = 0; place < std::max(all.size(), m_storeyButtons.size()); ++place) {
        QToolButton* button = storeyButton(place);
        button->setVisible(place < all.size());
        if (place >= all.size())
            continue;
        button->setChecked(place == chosenPlace());
        button->setText(tr(" %1 m").arg(numberText(all[place].floor, 1).replace('-', u'−')));
        const QColor color = floorTint((all[place].floor - tint.low) / (tint.high - tint.low));
        if (button->property("tint") != color) {
            button->setProperty("tint", color);
            button->setIcon(tintSwatch(color));
        }
    }
}

QToolButton* CutawayControl::storeyButton(std::size_t place) {
    if (place < m_storeyButtons.size())
        return m_storeyButtons[place];
    QToolButton* button = m_storeyButtons.emplace_back(barButton({}, tr("Show the storey at this height")));
    button->setAccessibleName(tr("Storey %1").arg(place + 1));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({12, 12});
    m_buttons->insertWidget(m_buttons->indexOf(m_allButton) + 1, button);
    connect(button, &QToolButton::clicked, this, [this, place] { choose(place); });
    return button;
}

} // namespace sightline
