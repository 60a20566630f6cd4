#include "video_lab/video_lab.h"

#include "base/tr.h"
#include "lab/write_up.h"
#include "lesson/features/filming.h"
#include "lesson/slide/model_change.h"
#include "models/registry.h"
#include "platform/clips.h"
#include "platform/file_access.h"
#include "platform/progress.h"
#include "tables/measurements.h"
#include "video/track_edits.h"
#include "video_lab/clip_view.h"
#include "video_lab/frame_bar.h"
#include "video_lab/lab_steps.h"
#include "views/controls/undo_buttons.h"
#include "views/controls/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

namespace arcwise {

namespace {

class VideoLab : public QDialog {
public:
    VideoLab(Workspace& workspace, const SharedClip& clip, QWidget* window)
        : QDialog(window), m_session(workspace, clip, this) {
        setObjectName("video_lab");
        setWindowTitle(WindowTr::tr("Video lab: %1").arg(m_session.film().name));
        auto* view = new ClipView(m_session);
        auto* steps = new LabSteps(m_session);
        auto* side = new QScrollArea;
        side->setWidget(steps);
        side->setWidgetResizable(true);
        side->setFrameShape(QFrame::NoFrame);
        side->setFocusPolicy(Qt::NoFocus);
        side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        side->setFixedWidth(qRound(workspace.look().px(330)));

        const auto [undo, redo] = undoButtons(workspace.document.history());
        QToolButton* done = toolButton({}, WindowTr::tr("Show the graphs"));
        done->setObjectName("lab_done");
        done->setProperty("outlined", true);
        connect(done, &QToolButton::clicked, this, &QDialog::accept);

        QVBoxLayout* left = column(nullptr);
        left->addWidget(view, 1);
        QWidget* bar = frameBar(m_session);
        bar->setContentsMargins(8, 4, 0, 6);
        left->addWidget(bar);
        QVBoxLayout* right = column(nullptr);
        right->addWidget(side, 1);
        QBoxLayout* buttons = row({undo, redo, nullptr, done}, 6);
        buttons->setContentsMargins(14, 8, 14, 10);
        right->addLayout(buttons);
        QBoxLayout* whole = row({}, 0);
        whole->addLayout(left, 1);
        whole->addLayout(right);
        setLayout(whole);
        resize(window->size() - QSize(24, 40));
        view->setFocus();
        connect(steps, &LabSteps::finished, view, qOverload<>(&QWidget::setFocus));
        connect(&m_session, &VideoSession::ended, this, &QDialog::accept);
    }

    // The views refer to the session, which is destroyed before the base class would delete them.
    ~VideoLab() override {
        m_session.disconnect();
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    }

    /// Escape first stops the tracking.
    void reject() override { m_session.isTracking() && !m_closing ? m_session.cancelTracking() : accept(); }

    void done(int result) override {
        if (!isVisible())
            return;
        m_session.workspace.commitTyping();
        m_session.cancelTracking();
        QDialog::done(result);
    }

protected:
    void closeEvent(QCloseEvent* event) override {
        m_closing = true;
        QDialog::closeEvent(event);
    }

private:
    VideoSession m_session;
    bool m_closing = false;
};

void showLab(Workspace& workspace, QWidget* window, const SharedClip& clip, const Then& closed) {
    workspace.playhead.pause();
    workspace.setGraphPaper(false);
    workspace.document.revealAll();
    showDialog(new VideoLab(workspace, clip, window), [&workspace, closed] {
        workspace.document.reframe();
        // The middle of the flight, where the ball is sure to be in the picture.
        if (const std::optional<Measurements>& measured = workspace.document.slide().part<Measurements>())
            workspace.playhead.scrub(spanInUse(*measured).middle());
        closed();
    });
}

void beginWith(Workspace& workspace, QWidget* window, const OpenedClip& opened, const Then& closed) {
    workspace.document.clips().hold(opened);
    // The fit would change the numbers of a question, and old pins would dwarf the measured points.
    if (const Slide& shown = workspace.document.slide();
        !shown.part<Film>() && !shown.part<Measurements>() && (!shown.question.asks.isEmpty() || !shown.pins.isEmpty()))
        workspace.report(workspace.document.editLesson(WindowTr::tr("Add a slide"), [](Lesson& lesson, int& index) {
            Slide added = blankLesson().slides[0];
            added.part<WriteUp>() = lesson.slides[index].part<WriteUp>();
            lesson.slides.insert(++index, added);
        }));
    const Failure failure = workspace.document.replace(WindowTr::tr("Open a video"), [&](Slide& slide) {
        if (slide.part<Film>() && slide.part<Film>()->fingerprint == opened.fingerprint)
            return;
        if (!slide.model().abilities.fitting)
            slide = withModel(slide, models().front());
        slide.part<Film>().reset();
        setFilm(slide, filmOf(opened.clip->facts(), opened.name, opened.fingerprint));
    });
    if (showProblem(window, failure) && workspace.document.slide().part<Film>())
        showLab(workspace, window, opened.clip, closed);
}

} // namespace

void takeClip(Workspace& workspace, QWidget* window, const QString& path, const Then& closed) {
    if (path.isEmpty())
        return pickPath(window, WindowTr::tr("Open a video"),
                        WindowTr::tr("Videos") + " (*." + clipFormats().join(" *.") + ");;" +
                            WindowTr::tr("All files") + " (*)",
                        [=, &workspace](const QString& picked) { takeClip(workspace, window, picked, closed); });
    OpenedClip opened;
    const auto open = [&](const Progress& progress) -> Failure {
        const Expected<OpenedClip> outcome = openClip(path, progress);
        if (!outcome)
            return outcome.problem();
        opened = *outcome;
        return {};
    };
    if (!runWithProgress(window, WindowTr::tr("Opening the video…"), open))
        return;
    rememberClip(opened.fingerprint, path);
    const std::optional<Film>& film = workspace.document.slide().part<Film>();
    if (!film || film->fingerprint == opened.fingerprint || film->track.isEmpty() ||
        workspace.viewModel().stage.scenery.clip)
        return beginWith(workspace, window, opened, closed);
    ask(window, WindowTr::tr("This slide's points were measured in a different video, “%1”.").arg(film->name),
        {{WindowTr::tr("Discard them and use this video"), Reply::Kind::Destructive,
          [=, &workspace] { beginWith(workspace, window, opened, closed); }},
         cancelReply()});
}

void openVideoLab(Workspace& workspace, QWidget* window, const Then& closed) {
    const std::optional<Film>& film = workspace.document.slide().part<Film>();
    if (const SharedClip clip = film ? workspace.document.clips().clipOf(*film) : nullptr)
        showLab(workspace, window, clip, closed);
    else
        takeClip(workspace, window, {}, closed);
}

} // namespace arcwise
