// Unfinished homework, which is kept on this device in one file for each student.
#pragma once

#include "lesson/homework/hand_in.h"

namespace arcwise {

struct KeptWork {
    /// The name under which it is kept.
    QString file;
    HandIn work;
};

struct FoundWork {
    /// The latest first.
    std::vector<KeptWork> sound;
    /// Why some other work cannot be read.
    Failure failure;
};

/// That of every student who has started this homework here under this name.
FoundWork keptWorkFor(const Lesson& copy, const QString& name);
/// A new student, who is kept apart from any other of her name.
KeptWork newWorkFor(const Lesson& copy, const QString& name, const Format& format);

} // namespace arcwise
