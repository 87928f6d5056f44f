#include "app/workspaces/weapon/build_list.h"

#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"

namespace sightline {

BuildList::BuildList(WeaponSetup& setup)
    : m_setup(setup), m_builds(setup.open(), &Builds::of, [this] { showBuilds(); }),
      m_ranking(new NoWheelComboBox{tr("Rank by")}), m_table(new ResultTable{tr("Builds")}) {
    // They are in the order of Builds::Ranking.
    m_ranking->addItems({tr("time to kill"), tr("time to kill from a sprint"), tr("time to kill in practice"),
                         tr("reach of the quickest kill"), tr("least recoil"), tr("kills in a magazine")});
    m_ranking->setFixedWidth(210);
    QVBoxLayout* choice =
        column(nullptr, {12, 8, 12, 0}, 6, {plainLabel(tr("Rank by"), "dim"), m_ranking, flexibleSpace});
    row(this, {}, 0, {choice, {m_table, 1}});
    connect(m_ranking, &QComboBox::activated, this, &BuildList::refresh);
    connect(m_table, &ResultTable::chosen, this, [this](std::size_t index) {
        const std::vector<std::string> wanted = m_builds.now()->all[index].attachments;
        for (const std::string& attachment : m_setup.document().attachments.names())
            m_setup.setFitted(attachment, std::ranges::count(wanted, attachment) > 0);
    });
}

void BuildList::refresh() {
    if (!isVisible())
        return m_builds.abandonIfBusy();
    WeaponAnalysis::Setup bare = m_setup.question();
    bare.attachments.clear();
    m_builds.request({bare, static_cast<Builds::Ranking>(m_ranking->currentIndex())});
    showBuilds();
}

void BuildList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void BuildList::showBuilds() {
    const auto builds = m_builds.now();
    m_table->setEmptyText(
        builds && builds->areTooMany
            ? tr("There are more than %1 builds. Say in each attachment which weapons it fits.").arg(Builds::most)
            : tr("Each way to fit attachments is listed here."));
    if (!builds)
        return m_table->setRows(0, {});
    const auto ranking = static_cast<std::size_t>(builds->setup.ranking);
    const bool isAtRange =
        builds->setup.ranking != Builds::Ranking::Reach && builds->setup.ranking != Builds::Ranking::Recoil;
    m_table->setColumns({{{}, 44},
                         {tr("%1 with").arg(qt(builds->setup.weapon.weapon)), 0, Qt::AlignLeft},
                         {m_ranking->itemText(static_cast<int>(ranking)) +
                              (isAtRange ? tr(", at %1 m").arg(numberText(builds->setup.weapon.range, 1)) : ""),
                          250}});
    m_table->setRows(builds->all.size(), [builds, ranking](std::size_t index, std::size_t part) {
        const auto& [attachments, value] = builds->all[index];
        QStringList names;
        std::ranges::transform(attachments, std::back_inserter(names), qt);
        const char* unit = std::array{" s", " s", " s", " m", "°", ""}.at(ranking);
        const bool isBest = std::abs(value - builds->all.front().value) < 1e-6;
        return std::array{ResultCell{QString::number(index + 1), Tone::Dim},
                          ResultCell{names.empty() ? tr("nothing") : names.join(", ")},
                          value < infinity ? ResultCell{numberText(value, 3) + unit, isBest ? Tone::Good : Tone::Plain}
                                           : ResultCell{tr("no kill"), Tone::Dim}}
            .at(part);
    });
    const auto fitted = std::ranges::find_if(builds->all, [this](const Builds::Build& build) {
        return std::ranges::is_permutation(build.attachments, m_setup.attachments());
    });
    m_table->setMarkedRow(fitted == builds->all.end() || fitted->attachments.empty()
                              ? std::nullopt
                              : std::optional<std::size_t>{fitted - builds->all.begin()});
}

} // namespace sightline
