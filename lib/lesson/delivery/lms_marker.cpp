#include "lesson/delivery/lms_marker.h"

#include "base/tr.h"
#include "lesson/features/sketches.h"
#include "lesson/homework/vote_keys.h"
#include "lesson/slide/question_parts.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

QString resultOf(const PartMark& mark, int available) {
    return mark.outcome == Outcome::ForTeacher ? "neutral"
           : mark.score >= available           ? "correct"
           : mark.score <= 0                   ? "wrong"
                                               : QString::number(mark.score, 'f', 2);
}

/// An LMS's field holds one line of 255 characters, which some count in bytes.
QStringList responseFields(const QString& text) {
    constexpr qsizetype mostBytes = 255;
    static const QRegularExpression breaks(R"(\s*\R\s*)");
    static const QRegularExpression controls(R"(\p{Cc})");
    QStringList fields{QString()};
    for (const char32_t letter : text.trimmed().replace(breaks, " / ").replace(controls, " ").toUcs4()) {
        const QString piece = QString::fromUcs4(&letter, 1);
        if ((fields.last() + piece).toUtf8().size() > mostBytes)
            fields.emplace_back();
        fields.last() += piece;
    }
    return fields;
}

QString responseTo(const MarkedItem& item, const Attempt& attempt) {
    if (item.isVote())
        return attempt.choice < 0 ? QString() : QChar(u'a' + attempt.choice);
    if (item.part.kind == QuestionPart::Kind::Sketch)
        return attempt.sketches.contains(item.part.picture) ? partKindLabel(item.part.kind) : QString();
    return attempt.answers.value(item.index);
}

} // namespace

LmsMarker::LmsMarker(Lesson copy, QList<QStringList> voteKeys)
    : m_copy(std::move(copy)), m_voteKeys(std::move(voteKeys)) {
    QList<bool> keyed;
    for (int slide = 0; slide < m_copy.slides.size(); ++slide)
        keyed << !m_voteKeys.value(slide).join(QString()).isEmpty();
    m_items = markedItemsOf(m_copy, keyed);
}

Format LmsMarker::formatOf(const HandIn& work) const {
    Format format = work.format();
    format.style = m_copy.style;
    return format;
}

LmsMarker::Question& LmsMarker::markedQuestion(const HandIn& work, int slide) {
    const Attempt& attempt = work.attempts[slide];
    if (!m_questions.contains(slide)) {
        const Slide assigned = withNumbers(m_copy.slides[slide], attempt.numbers);
        m_questions.emplace(slide,
                            Question{{assigned, m_copy.rules}, rightChoicesFor(assigned, m_voteKeys.value(slide))});
    }
    Question& question = m_questions.at(slide);
    if (std::exchange(question.attempt, attempt) != attempt)
        question.marks = question.marker.mark(attempt, formatOf(work), question.rightChoices);
    return question;
}

PartMark LmsMarker::markOf(const HandIn& work, const MarkedItem& item) {
    const Question& question = markedQuestion(work, item.slide);
    return item.markAmong(question.marks, work.attempts[item.slide].choice, question.rightChoices);
}

LmsScore LmsMarker::scoreOf(const HandIn& work) {
    LmsScore score;
    for (const MarkedItem& item : m_items) {
        const PartMark mark = isTried(work.attempts[item.slide]) ? markOf(work, item) : PartMark{};
        const bool lacksKey = item.isVote() && m_voteKeys.value(item.slide).join(QString()).isEmpty();
        if (lacksKey || item.part.kind == QuestionPart::Kind::Explanation || mark.outcome == Outcome::NoKey)
            continue;
        score.earned += mark.score;
        // An answer that only the teacher can judge must not count against the student.
        (mark.outcome == Outcome::ForTeacher ? score.waiting : score.outOf) += item.part.marks;
    }
    return score;
}

QList<Interaction> LmsMarker::interactionsOf(const HandIn& work, int slide) {
    QList<Interaction> interactions;
    for (const MarkedItem& item : m_items) {
        if (item.slide != slide)
            continue;
        const PartMark mark = markOf(work, item);
        const QStringList fields = responseFields(responseTo(item, work.attempts[slide]));
        const bool isChoice = item.isVote() && !fields[0].isEmpty();
        for (qsizetype i = 0; i < fields.size(); ++i)
            interactions << Interaction{
                {"id", i == 0 ? item.column : QString("%1_%2").arg(item.column).arg(i + 1)},
                {"type", isChoice ? "choice" : "fill-in"},
                {"weighting", QString::number(i == 0 ? item.part.marks : 0)},
                {"student_response", fields[i]},
                {"result", i > 0 || mark.outcome == Outcome::NoKey ? "neutral" : resultOf(mark, item.part.marks)}};
    }
    return interactions;
}

SketchesByPlace LmsMarker::answerSketches(const HandIn& work, int slide) {
    SketchesByPlace kept;
    for (const MarkedItem& item : m_items) {
        const QString& picture = item.part.picture;
        const QList<Points> whole = work.attempts[item.slide].sketches.value(picture);
        if (item.slide != slide || item.part.kind != QuestionPart::Kind::Sketch || whole.isEmpty())
            continue;
        const PartMark mark = markOf(work, item);
        kept[picture] = whole;
        for (const size_t points : {16, 40}) {
            Attempt thinner;
            for (const Points& stroke : whole)
                thinner.sketches[picture] << thinnedLine(stroke, points);
            thinner.hints = work.attempts[slide].hints;
            const PartMark again = m_questions.at(slide).marker.mark(thinner, formatOf(work)).at(item.index);
            if (again.outcome == mark.outcome && again.furtherFaults == mark.furtherFaults) {
                kept[picture] = thinner.sketches[picture];
                break;
            }
        }
    }
    return kept;
}

} // namespace arcwise
