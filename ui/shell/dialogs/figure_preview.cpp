#include "shell/dialogs/figure_preview.h"

#include "base/tr.h"
#include "views/controls/widgets.h"

#include <QApplication>
#include <QMouseEvent>

namespace arcwise {

FigurePreview::FigurePreview(QSize room, int oversampling)
    : m_oversampling(oversampling), m_place(plainLabel()),
      m_hint(plainLabel(WindowTr::tr("Drag the picture into a document or a folder."), QPalette::PlaceholderText)),
      m_back(toolButton("left", {}, WindowTr::tr("Previous page"))),
      m_forwards(toolButton("right", {}, WindowTr::tr("Next page"))) {
    m_picture->setObjectName("preview");
    m_picture->setAccessibleName(WindowTr::tr("Preview"));
    m_picture->setFixedSize(room);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->installEventFilter(this);
    m_place->setObjectName("page_number");
    m_place->setWordWrap(false);
    m_hint->setAlignment(Qt::AlignHCenter);
    m_forwards->setObjectName("next_page");
    for (QToolButton* button : {m_back, m_forwards})
        connect(button, &QToolButton::clicked, this, [this, by = button == m_back ? -1 : 1] { turnTo(m_page + by); });
    QVBoxLayout* layout = column(this, {}, 4);
    layout->addWidget(m_picture);
    layout->addLayout(row({nullptr, m_back, m_place, m_forwards, nullptr}));
    layout->addWidget(m_hint);
    layout->addStretch();
    setFixedWidth(room.width());
    setDraggable(false);
}

void FigurePreview::setPages(std::vector<Page> pages, QSize size) {
    m_pages = std::move(pages);
    m_size = size;
    for (QWidget* widget : QList<QWidget*>{m_back, m_place, m_forwards})
        setShown(*widget, m_pages.size() > 1);
    if (m_pages.empty())
        m_picture->clear();
    else
        turnTo(m_page);
}

void FigurePreview::setDraggable(bool draggable) {
    m_hint->setHidden(!draggable);
    m_picture->setCursor(draggable ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void FigurePreview::turnTo(int page) {
    m_page = std::clamp(page, 0, static_cast<int>(m_pages.size()) - 1);
    m_place->setText(WindowTr::tr("Page %1 of %2").arg(m_page + 1).arg(m_pages.size()));
    const QSize shown = m_size.scaled(m_picture->size() * devicePixelRatioF(), Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image(shown * m_oversampling, QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        const PlotPainter painter(image);
        const double scale = std::max(1.0 * image.width() / m_size.width(), 1.0 * image.height() / m_size.height());
        painter->scale(scale, scale);
        m_pages[m_page](painter, m_size);
    }
    image = image.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(QPixmap::fromImage(image));
}

bool FigurePreview::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const auto& mouse = static_cast<QMouseEvent&>(*event);
    if (m_hint->isHidden() || mouse.buttons() != Qt::LeftButton) {
        m_pressedAt.reset();
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedAt = mouse.position();
    else if (m_pressedAt && (mouse.position() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_pressedAt.reset();
        emit dragged();
    }
    return true;
}

} // namespace arcwise
