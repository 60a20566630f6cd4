#include "views/panels/slide_strip.h"

#include "base/tr.h"
#include "render/pages/thumbnail.h"
#include "views/controls/widgets.h"

#include <QScrollBar>

namespace arcwise {

SlideStrip::SlideStrip(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("slides");
    setAccessibleName(WindowTr::tr("Slides"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_thumbnailTimer.setSingleShot(true);
    m_thumbnailTimer.setInterval(150);
    connect(&m_thumbnailTimer, &QTimer::timeout, this, &SlideStrip::drawThumbnails);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, &m_thumbnailTimer, qOverload<>(&QTimer::start));
    connect(this, &QListWidget::currentRowChanged, this, [&workspace](int row) { workspace.document.goToSlide(row); });
    connect(&workspace, &Workspace::lookChanged, this, [this] { m_drawn.clear(); });
    connect(&workspace, &Workspace::changed, this, &SlideStrip::refresh);
    refresh();
}

void SlideStrip::refresh() {
    setShown(*this, m_workspace.mode() == Mode::Authoring);
    if (isHidden())
        return;
    const Look& look = m_workspace.look();
    const Document& document = m_workspace.document;
    const QList<Slide>& slides = document.lesson().slides;
    const QSignalBlocker quiet(this);
    if (const QSize size = (QSizeF(112, 54) * look.scale).toSize(); size != iconSize()) {
        setIconSize(size);
        setGridSize(size + (QSizeF(12, 26) * look.scale).toSize());
        setFixedHeight(gridSize().height() + qRound(look.px(12)));
    }
    while (count() > slides.size()) {
        m_drawn.erase(count() - 1);
        delete takeItem(count() - 1);
    }
    for (int i = 0; i < slides.size(); ++i) {
        if (i == count()) {
            addItem(QString());
            item(i)->setSizeHint(gridSize() - QSize(4, 2));
        }
        item(i)->setText(
            QString::number(i + 1) + "  " +
            (slides[i].title.isEmpty() ? slides[i].model().name.text() : slides[i].title.left(120).simplified()));
    }
    setCurrentRow(document.index());
    m_thumbnailTimer.start();
}

void SlideStrip::drawThumbnails() {
    const QList<Slide>& slides = m_workspace.document.lesson().slides;
    for (int i = 0; i < std::min<qsizetype>(count(), slides.size()) && isVisible(); ++i) {
        if (!visualItemRect(item(i)).intersects(viewport()->rect()) ||
            (m_drawn.contains(i) && m_drawn.at(i) == slides[i]))
            continue;
        const QPixmap picture = thumbnailOf(slides[i], *m_workspace.look().theme, iconSize(), devicePixelRatioF());
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        item(i)->setIcon(icon);
        m_drawn.insert_or_assign(i, slides[i]);
    }
}

} // namespace arcwise
