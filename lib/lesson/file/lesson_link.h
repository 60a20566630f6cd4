// A lesson as a link to the web page. The format is described in docs/reference/lesson-format.md.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// The longest link that Google Classroom accepts.
inline constexpr int kClassroomLinkLength = 2024;
inline constexpr int kLinkMegabytes = 2;

/// The content after the "#" of a link. Exactly one field is set.
struct LinkedLesson {
    /// The bytes of a lesson file.
    QByteArray packed = {};
    /// A path relative to the page's folder.
    QString fileBeside = {};
};

/// Validates and normalises a typed or pasted address of the school's page, for use as the start of a link.
Expected<QString> pageAddressFrom(const QString& typed);
/// The lesson goes after the "#", which a browser does not send to the server.
Expected<QString> linkHolding(const Lesson& lesson, const QString& page);
Expected<QString> linkToFile(const QString& name, const QString& page);

bool isLessonLink(const QString& text);
Expected<LinkedLesson> readLink(const QString& link);

} // namespace arcwise
