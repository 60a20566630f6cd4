// Setting homework.
#pragma once

#include "lesson/lesson.h"
#include "platform/dialogs.h"
#include "state/workspace.h"

namespace arcwise {

/// What setting homework needs of the open lesson's file.
struct LessonKeeper {
    QString name;
    /// Refuses the path of the lesson itself.
    std::function<Failure(const QString& path)> checkCopyPath;
    /// Gives the lesson an id if it has none yet.
    Then identify;
    Then save;
};

/// A new copy of the open lesson, or the first mistake in its words.
Expected<Lesson> newHomework(Document& document, const LessonKeeper& keeper);
/// Notes in the open lesson that this copy of it has been given out, unless that is noted already.
void recordHomework(Document& document, const Lesson& copy);
/// What the students will get, for the teacher to read before she gives it out.
QString homeworkSummary(const Lesson& lesson, const Lesson& copy);
/// Writes the students' copy, and then saves the lesson with its record of it.
void setAsHomework(Workspace& workspace, const LessonKeeper& keeper, QWidget* parent);

} // namespace arcwise
