#include "app/window/start_page.h"

#include "app/document/document_files.h"
#include "app/window/manual.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QGridLayout>
#include <QPainterPath>
#include <QPushButton>

#include <future>

namespace sightline {
namespace {

class SampleCard final : public QAbstractButton {
public:
    explicit SampleCard(const Sample& sample) : m_picturePath(sample.picturePath()), m_summary(sample.summary) {
        setText(sample.title);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(180, 150);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    }

    [[nodiscard]] QSize sizeHint() const override { return {400, 242}; }

protected:
    /// The cards' pictures are read side by side while the window opens, and never if the editor starts on a file.
    void showEvent(QShowEvent* /*event*/) override {
        if (!m_view.valid())
            m_view = std::async(std::launch::async, viewIn, m_picturePath);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF card = QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5);
        const QRect picture = rect().adjusted(0, 0, 0, -captionHeight);
        QPainterPath outline;
        outline.addRoundedRect(card, 8, 8);
        painter.fillPath(outline, theme().panel);
        painter.setClipPath(outline);
        const QImage view = m_view.get().scaled(picture.size() * devicePixelRatio(), Qt::KeepAspectRatioByExpanding,
                                                Qt::SmoothTransformation);
        painter.drawImage(picture, view, centeredOn(QRectF{view.rect()}.center(), picture.size() * devicePixelRatio()));
        painter.setClipping(false);
        painter.strokePath(outline, QPen{underMouse() || hasFocus() ? theme().selection : theme().line, 1});

        const QRectF caption = card.adjusted(14, picture.height() + 10, -10, 0);
        drawText(painter, caption, Qt::AlignTop, text(), theme().text, uiFont(15, QFont::DemiBold));
        drawText(painter, caption.adjusted(0, 23, 0, 0), Qt::AlignTop, m_summary, theme().dim, uiFont(12));
    }

private:
    static constexpr int captionHeight = 62;

    /// The middle of a picture of the window, which is what tells the samples apart at this size.
    static QImage viewIn(const QString& picturePath) {
        const QImage whole{picturePath};
        return whole.copy(whole.rect().adjusted(214, 74, -324, -194));
    }

    QString m_picturePath;
    std::shared_future<QImage> m_view;
    QString m_summary;
};

} // namespace

StartPage::StartPage(DocumentFiles& files) : m_files(files), m_recent(new QWidget) {
    setObjectName("startPage");
    auto* startNew = new QPushButton{themedIcon("new", Tone::Accent), tr("New design")};
    auto* open = new QPushButton{themedIcon("open"), tr("Open…")};
    setRole(startNew, "primary");
    setFocusProxy(startNew);
    connect(startNew, &QPushButton::clicked, &files, &DocumentFiles::startNew);
    connect(open, &QPushButton::clicked, &files, &DocumentFiles::askToOpen);
    QToolButton* tutorial = textButton(tr("New here? Take the tutorial"), "link");
    connect(tutorial, &QToolButton::clicked, this, [this] { Manual::of(*window()).showPage("tutorial.md"); });
    QHBoxLayout* banner = row(nullptr, {}, 10, {{plainLabel(tr("Sightline"), "hero"), 1}, tutorial, startNew, open});

    constexpr int cardsInARow = 6;
    auto* cards = new QGridLayout;
    cards->setSpacing(16);
    for (const Sample& sample : samples()) {
        auto* card = new SampleCard{sample};
        connect(card, &SampleCard::clicked, &files, [&files, sample] { files.openSample(sample); });
        cards->addWidget(card, cards->count() / cardsInARow, cards->count() % cardsInARow);
    }
    column(m_recent, {}, 2);

    auto* content = new QWidget;
    content->setMaximumWidth(1280);
    QVBoxLayout* sections = column(content, {}, 10);
    sections->addStretch(1);
    sections->addLayout(banner);
    sections->addWidget(plainLabel(tr("An edit shows its result at once, and every number can say why."), "dim"));
    sections->addSpacing(22);
    sections->addWidget(plainLabel(tr("SAMPLES"), "heading"));
    sections->addLayout(cards);
    sections->addSpacing(22);
    sections->addWidget(plainLabel(tr("RECENT"), "heading"));
    sections->addWidget(m_recent);
    sections->addStretch(2);
    row(this, {48, 16, 48, 16})->addWidget(content);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    qDeleteAll(m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    constexpr int mostShown = 6;
    const QStringList paths = DocumentFiles::recent().mid(0, mostShown);
    if (paths.empty())
        m_recent->layout()->addWidget(
            plainLabel(tr("Files that you open or save are listed here. Drop one on the window to open it."), "dim"));
    for (const QString& path : paths) {
        const QFileInfo file{path};
        QToolButton* link = textButton(file.fileName(), "link");
        connect(link, &QToolButton::clicked, &m_files, [this, path] { m_files.open(path); });
        auto* line = new QWidget;
        row(line, {}, 10, {link, {yieldingLabel(QDir::toNativeSeparators(file.path()), "dim"), 1}});
        m_recent->layout()->addWidget(line);
    }
}

} // namespace sightline
