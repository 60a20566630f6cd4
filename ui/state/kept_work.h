// Unfinished homework, which is kept on this device in one file for each student.
#pragma once

#include "lesson/homework/hand_in.h"

namespace arcwise {

struct KeptWork {
    /// The name to pass to `keepFile`.
    QString file;
    HandIn work;
};

struct FoundWork {
    /// The readable work, latest first.
    std::vector<KeptWork> sound;
    /// Set if some file could not be read.
    Failure failure;
};

/// The work of every student who has started this homework on this device under this name.
FoundWork keptWorkFor(const Lesson& copy, const QString& name);
/// Starts work for a new student, in a separate file from any other student with the same name.
KeptWork newWorkFor(const Lesson& copy, const QString& name, const Format& format);

} // namespace arcwise
