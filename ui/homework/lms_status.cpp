#include "homework/lms_status.h"

#include "base/tr.h"
#include "platform/spoken.h"
#include "views/controls/widgets.h"

namespace arcwise {

QString marksSentence(const LmsScore& score, const Format& format) {
    QStringList sentences;
    if (score.outOf > 0)
        sentences << WindowTr::tr("Your marks: %1 of %2. They are computed in your browser, so they are for practice.")
                         .arg(format.trimmed(score.earned), QString::number(score.outOf));
    if (score.waiting > 0)
        sentences << WindowTr::tr(
                         "Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.")
                         .arg(score.waiting);
    return sentences.join(u' ');
}

QString unsentSentence(const LmsSession& session) {
    return WindowTr::tr("The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise "
                        "will keep trying. You can also choose Finish, and save a file for your teacher.")
        .arg(session.failure().value().message.left(200));
}

QLabel* lmsStatus(const LmsSession& session, const Format& format) {
    QLabel* label = plainLabel();
    label->setObjectName("lms_status");
    label->setContentsMargins(14, 0, 14, 8);
    const auto refresh = [label, &session, format] {
        label->setForegroundRole(session.failure() ? QPalette::BrightText : QPalette::PlaceholderText);
        const QString text = session.failure() ? unsentSentence(session) : marksSentence(session.score(), format);
        if (session.failure() && label->text() != text)
            announce(*label, text);
        label->setText(text);
    };
    QObject::connect(&session, &LmsSession::reported, label, refresh);
    refresh();
    return label;
}

} // namespace arcwise
