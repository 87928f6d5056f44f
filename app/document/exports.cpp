#include "app/document/exports.h"

#include "core/io/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/edit_sink.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>

namespace sightline {
namespace {

void saveExport(EditSink& sink, QWidget& from, const QString& name, const QString& ending, const QByteArray& bytes) {
    const QString path = askWhereToExport(from, name.toLower(), ending);
    if (const Status written = path.isEmpty() ? success : replaceFile(path.toStdU16String(), bytes.toStdString());
        !written)
        sink.refuse(QObject::tr("Could not export %1").arg(qt(written.error().message())));
}

} // namespace

QString askWhereToExport(QWidget& from, const QString& name, const QString& ending) {
    QFileDialog dialog{&from, QObject::tr("Export"), {}, QString{"%1 (*.%2)"}.arg(ending.toUpper(), ending)};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(name + "." + ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString{};
}

void exportFigures(EditSink& sink, QWidget& from, const QString& name, const ChartData& figures) {
    saveExport(sink, from, name, "csv", QByteArray::fromStdString(markedSheetText(figures)));
}

ChartPanel::ChartPanel(EditSink& sink, const QString& name, QWidget* chart, std::function<ChartData()> figures)
    : m_sink(sink), m_title(yieldingLabel(name.toUpper(), "heading")), m_buttons(new QWidget),
      m_buttonRow(row(m_buttons, {}, 4)) {
    setAccessibleName(name);
    QToolButton* button = iconButton("export", tr("Export: %1").arg(name));
    auto* menu = new QMenu{button};
    menu->addAction(tr("Export as PNG…"), this,
                    [this] { saveExport(m_sink, *this, accessibleName(), "png", asPng()); });
    menu->addAction(tr("Export as PDF…"), this,
                    [this] { saveExport(m_sink, *this, accessibleName(), "pdf", asPdf()); });
    menu->addAction(tr("Export as CSV…"), this, [this, figures = std::move(figures)] {
        exportFigures(m_sink, *this, accessibleName(), figures());
    });
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    m_buttonRow->addWidget(button);
    QSizePolicy keepsRoom = m_buttons->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_buttons->setSizePolicy(keepsRoom);

    QHBoxLayout* header = row(nullptr, {14, 8, 8, 0}, 0, {{m_title, 1}, m_buttons});
    column(this, {}, 0, {header, {chart, 1}});
    setFocusProxy(chart);
}

void ChartPanel::setTitle(const QString& title) {
    m_title->setText(title.simplified().toUpper());
}

void ChartPanel::addControl(QWidget* control) {
    m_buttonRow->insertWidget(0, control);
}

void ChartPanel::addButton(QAction* command) {
    QToolButton* button = iconButton({}, command->text());
    button->setDefaultAction(command);
    m_buttonRow->insertWidget(m_buttonRow->count() - 1, button);
}

QByteArray ChartPanel::asPng() {
    constexpr int sharpness = 2;
    QImage picture{size() * sharpness, QImage::Format_RGB32};
    picture.setDevicePixelRatio(sharpness);
    print(picture);
    QBuffer bytes;
    picture.save(&bytes, "png");
    return bytes.data();
}

QByteArray ChartPanel::asPdf() {
    constexpr int pointsAnInch = 72;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter page{&bytes};
    page.setResolution(pointsAnInch);
    page.setPageSize(QPageSize{size(), {}, QPageSize::ExactMatch});
    page.setPageMargins({});
    page.setTitle(m_title->text());
    print(page);
    return bytes.data();
}

void ChartPanel::print(QPaintDevice& device) {
    m_buttons->hide();
    QPainter painter{&device};
    painter.fillRect(rect(), theme().background);
    render(&painter, {}, {}, DrawChildren);
    m_buttons->show();
}

} // namespace sightline
