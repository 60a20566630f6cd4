// The shared state that every view is given.
#pragma once

#include "lesson/course.h"
#include "render/stage/camera.h"
#include "render/theme.h"
#include "state/document.h"
#include "state/ink.h"
#include "state/playhead.h"

#include <QJsonObject>

namespace arcwise {

inline constexpr QLatin1String kSlideTool("slides");

/// The panel that fills the window while presenting.
enum class Filling { None, Stage, Charts, Derivation };

/// How much a window can show at once. All but Ample show one of stage, charts and derivation at a time.
enum class Room { Ample, Sideways, Upright, Narrow };
Room roomIn(QSize window);

/// What the user is doing.
enum class Mode {
    Exploring,
    Authoring, ///< The teacher is editing slides
    Drawing,   ///< The pointer draws a surface on the stage
    Presenting,
    Homework, ///< A student cannot edit values or texts, or change the slide
};

/// What the views share: the document, the clock, and the view state that is neither saved nor undone.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(const Format& format);

    Document document;
    Playhead playhead;
    Ink ink;
    /// Gives its g to each run that starts from the model's defaults.
    Course course;
    /// False while something else takes the charts' space.
    bool chartsInView = true;

    /// A student can no longer change her sketches or her choice, although the answer is still hidden.
    bool answersAreFinal = false;

    /// The user's own setting. The system may ask for reduced motion too.
    bool reducesMotion = false;
    /// The factor by which the user has enlarged all text. It is part of the look's scale.
    double textScale = 1;
    /// Shows the choices of theme and text size, for a window that has no menus.
    std::function<void(QWidget& button)> showDisplayMenu;

    /// Only the main window uses Qt3D, and not if the user has chosen the drawn scene.
    bool usesQt3D = false;
    /// What the user has panned or zoomed the 2D stage to.
    std::optional<Box> stageFrame;
    /// Set by the 3D stage while it is shown.
    std::optional<Camera> camera;

    const ViewModel& viewModel() const { return document.viewModel(); }
    const Look& look() const { return m_look; }
    /// The id of the quantity under the pointer, in any view.
    const QString& lit() const { return m_lit; }
    /// The illustrations of the step under the pointer, or else of the last step revealed or requested.
    std::span<const StepPicture> stepPictures() const;
    /// Those illustrations at the playhead's time, for a channel's chart or, with no channel, for the stage.
    Scene stepScene(const QString& channel = {}) const;
    Room room() const { return m_room; }
    bool isCompact() const { return m_room != Room::Ample; }
    /// Whether the sliders go under the stage.
    bool isUpright() const { return m_room == Room::Upright || m_room == Room::Narrow; }
    Mode mode() const { return m_mode; }
    /// Also true for homework, which has the same layout.
    bool isPresenting() const { return m_mode == Mode::Presenting || m_mode == Mode::Homework; }
    Filling filling() const { return m_filling; }
    /// The selected choice of a vote, or -1.
    int picked() const { return m_picked; }
    /// The id of the open tool, if any.
    const QString& tool() const { return m_tool; }
    /// The findings that the open tool shows itself.
    const QList<Finding::Topic>& toolTopics() const { return m_toolTopics; }

    void setLook(const Look& look);
    void setRoom(Room room);
    /// Makes every view measure its text again.
    void restyle();
    /// Shows graph paper in place of every slide's scenery.
    void setGraphPaper(bool plain) { setLook({m_look.theme, m_look.scale, plain, m_look.touch}); }
    void setLit(const QString& quantity);
    /// Narrows the derivation to a result, or shows all of it again if it is narrowed to that one.
    void toggleFocusedResult(const QString& result);
    /// -1 for none.
    void pointAtStep(int index);
    void setMode(Mode mode);
    void setFilling(Filling filling);
    void pick(int option);
    void setTool(const QString& id, const QList<Finding::Topic>& topics);
    /// Adds a corner to the surface that is being drawn.
    void drawTo(Vec3 point);
    /// The corner that the next one will be joined to.
    const std::optional<Vec3>& lastCorner() const { return m_lastCorner; }
    /// Adds a point to a student's prediction on the stage or a chart.
    void sketch(const QString& place, Vec3 point, bool newLine);
    /// Plays a motion that the user has not asked to play, or goes to its end if she wants reduced motion.
    void playByItself();
    /// Commits a number that was typed but not yet entered, so that a command can use it.
    void commitTyping() { emit typingEnded(); }
    /// Formulas that were typed but are not in the lesson, such as unfinished ones. Each field chooses its own keys.
    const QJsonObject& drafts() const { return m_drafts; }
    void setDraft(const QString& key, const std::optional<QString>& text);
    void restoreDrafts(const QJsonObject& drafts);
    /// Shows the failure of an action that has no field of its own for messages.
    void report(const Failure& failure);

signals:
    /// The view model or the look has changed, and the playhead has been updated to match.
    void changed(QPrivateSignal);
    void lookChanged();
    void litChanged();
    void pointedStepChanged();
    void typingEnded();
    void draftsReplaced();
    void pickChanged();
    void toolRequested(const QString& id);
    void questionEditorRequested();
    void videoLabRequested();
    void writeUpRequested();
    void saveRequested();
    void annotatedClipRequested();
    void reported(const QString& message);

private:
    Look m_look;
    Room m_room = Room::Ample;
    QString m_lit;
    int m_pointedStep = -1;
    QString m_tool;
    Mode m_mode = Mode::Exploring;
    Filling m_filling = Filling::None;
    int m_picked = -1;
    std::optional<Vec3> m_lastCorner;
    bool m_newSlide = false;
    bool m_pathWasHidden = false;
    QList<Finding::Topic> m_toolTopics;
    QJsonObject m_drafts;
};

} // namespace arcwise
