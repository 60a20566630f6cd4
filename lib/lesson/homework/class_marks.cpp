#include "lesson/homework/class_marks.h"

#include "base/tr.h"
#include "lesson/filter/view_model.h"
#include "lesson/question/conditions.h"
#include "lesson/question/words.h"
#include "lesson/slide/question_parts.h"
#include "tables/table_writer.h"
#include <numeric>

namespace arcwise {
namespace {

/// Each cell is text, a number, or nothing.
struct MarksTable {
    QStringList headings;
    QList<QVariantList> rows = {};
};

MarksTable tableOf(const ClassMarks& marks) {
    QStringList columns;
    for (const MarkedGroup& group : marks.groups)
        for (const MarkedItem& item : group.items)
            columns << item.column;
    columns.removeDuplicates();
    const bool several = marks.groups.size() > 1 || std::ranges::any_of(marks.groups, &MarkedGroup::altered);
    const bool namesakes = std::ranges::any_of(marks.groups, [](const MarkedGroup& group) {
        return std::ranges::any_of(group.students, &MarkedStudent::hasNamesake);
    });
    const bool awaitsTeacher = std::ranges::any_of(marks.groups, [](const MarkedGroup& group) {
        return std::ranges::any_of(group.students, &MarkedStudent::unmarked);
    });
    MarksTable table{QStringList{"name"} + columns + QStringList{"total", "out_of", "hints"} +
                     (several ? QStringList{"questions", "altered"} : QStringList{}) +
                     (namesakes ? QStringList{"file"} : QStringList{}) +
                     (awaitsTeacher ? QStringList{"unmarked"} : QStringList{})};
    int number = 0;
    for (const MarkedGroup& group : marks.groups) {
        ++number;
        for (const MarkedStudent& student : group.students) {
            QVariantList row(1 + columns.size());
            row[0] = student.work.name;
            for (size_t i = 0; i < group.items.size(); ++i)
                if (student.answers[i].isScored())
                    row[1 + columns.indexOf(group.items[i].column)] = student.answers[i].score();
            row << student.total() << student.outOf() << student.work.hints();
            if (several)
                row << number << (group.altered ? 1 : 0);
            if (namesakes)
                row << student.file;
            if (awaitsTeacher)
                row << student.unmarked();
            table.rows << row;
        }
    }
    return table;
}

} // namespace

PartMark MarkedItem::markAmong(const std::vector<PartMark>& parts, int choice, const QList<bool>& rightChoices) const {
    if (index < 0)
        return markChoice(choice, rightChoices, part.marks);
    // Altered numbers may leave a question with fewer parts.
    return index < std::ssize(parts) ? parts[index] : PartMark{};
}

std::vector<MarkedItem> markedItemsOf(const Lesson& questions, const QList<bool>& keyedVotes) {
    std::vector<MarkedItem> items;
    for (int i = 0; i < questions.slides.size(); ++i) {
        const Slide& slide = questions.slides[i];
        const QList<QuestionPart> parts = partsOf(slide);
        const QString number = QString::number(i + 1);
        const auto column = [&](const QString& suffix) { return u'q' + number + suffix; };
        const QuestionPart vote{.kind = QuestionPart::Kind::Choice};
        const bool hasOwnVote = keyedVotes[i] && std::ranges::count(parts, vote.kind, &QuestionPart::kind) == 0;
        // A vote and one part are columns a and b. Several parts keep the letters that the student saw.
        const bool pair = hasOwnVote && parts.size() == 1;
        if (hasOwnVote)
            items.push_back({i, -1, vote, number, partLabel(vote, slide, {}),
                             column(pair              ? "a"
                                    : parts.isEmpty() ? ""
                                                      : "vote")});
        for (int part = 0; part < parts.size(); ++part) {
            const QString letter = partLetter(part, parts.size()).trimmed();
            items.push_back({i, part, parts[part], number + letter, partLabel(parts[part], slide, {}),
                             column(pair ? "b" : letter.mid(1, 1))});
        }
    }
    return items;
}

int marksToEarn(const Lesson& lesson) {
    QList<bool> keyed;
    for (const Slide& slide : lesson.slides)
        keyed << !voteKeyOf(slide).join(QString()).isEmpty();
    int marks = 0;
    for (const MarkedItem& item : markedItemsOf(lesson, keyed))
        marks += item.part.marks;
    return marks;
}

double MarkedStudent::total() const {
    return std::accumulate(answers.begin(), answers.end(), 0.0,
                           [](double sum, const MarkedAnswer& each) { return sum + each.score(); });
}

int MarkedStudent::outOf() const {
    return std::accumulate(answers.begin(), answers.end(), 0, [](int sum, const MarkedAnswer& each) {
        return sum + (each.counts() ? each.available : 0);
    });
}

int MarkedStudent::unmarked() const {
    return std::accumulate(answers.begin(), answers.end(), 0, [](int sum, const MarkedAnswer& each) {
        return sum + (each.awaitsTeacher() ? each.available : 0);
    });
}

Slide MarkedGroup::withKey(int slide, const Lesson& teachers) const {
    Slide set = questions.slides[slide];
    const Slide* source = sourceOf(questions, slide, teachers);
    const Question own = source ? source->question : Question{};
    const QList<QuestionPart> ownParts = source ? partsOf(*source) : QList<QuestionPart>{};
    for (qsizetype i = 0; i < set.question.parts.size(); ++i) {
        QuestionPart& part = set.question.parts[i];
        // If its words have been corrected since, the part in the same place is meant.
        const auto same = std::ranges::find(ownParts, part.text, &QuestionPart::text);
        const bool isInPlace =
            ownParts.size() == set.question.parts.size() && (same == ownParts.end() || ownParts[i].text == part.text);
        if (const QuestionPart match = isInPlace                ? ownParts[i]
                                       : same != ownParts.end() ? *same
                                                                : QuestionPart{};
            match.kind == part.kind && match.asks == part.asks)
            part.modelAnswer = match.modelAnswer;
    }
    for (qsizetype i = 0; i < set.question.choices.size(); ++i) {
        VoteOption& option = set.question.choices[i];
        const QString rule = keys.value(slide).rules.value(i);
        option.right = rule == kAlways;
        option.when = option.right ? QString() : rule;
        if (own.choices.value(i).text == option.text)
            option.why = own.choices.value(i).why;
    }
    return set;
}

std::vector<MarkedGroup::Mistake> MarkedGroup::mistakes() const {
    std::vector<Mistake> all;
    for (size_t i = 0; i < items.size(); ++i) {
        const Slide& slide = questions.slides[items[i].slide];
        const Format format;
        std::map<std::pair<QString, Outcome>, QStringList> names;
        for (const MarkedStudent& student : students) {
            if (!student.answers[i].isMistaken())
                continue;
            const int choice = student.work.attempts[items[i].slide].choice;
            const Outcome outcome = student.answers[i].automatic.outcome;
            const QString text =
                items[i].isVote()
                    ? Tr::tr("Chose %1: %2")
                          .arg(optionLetter(choice),
                               plainText(
                                   Wording(slide, nullptr, format).words(slide.question.choices.value(choice).text)))
                    : outcomeName(outcome);
            names[{text, outcome}] << student.label();
        }
        for (const auto& [kind, studentNames] : names)
            all.push_back({items[i].number, kind.first, studentNames, i, kind.second});
    }
    std::ranges::stable_sort(all, std::greater(), [](const Mistake& mistake) { return mistake.names.size(); });
    return all;
}

QString ClassMarks::Skipped::sentence() const {
    return Tr::tr("“%1” was skipped: %2").arg(file, reason);
}

Expected<QByteArray> encodeMarks(const ClassMarks& marks, const QString& extension, QChar decimalPoint) {
    const MarksTable table = tableOf(marks);
    const auto valueAt = [&](qsizetype row, qsizetype column) {
        const QVariant& cell = table.rows[row][column];
        return cell.isValid() ? cell.toDouble() : std::nan("");
    };
    const auto textAt = [&](qsizetype row, qsizetype column) {
        const QVariant& cell = table.rows[row][column];
        return cell.typeId() == QMetaType::QString ? cell.toString() : QString();
    };
    return encodeTable({table.headings, table.rows.size(), valueAt, textAt}, extension,
                       {.decimalPoint = decimalPoint, .hasByteOrderMark = true, .lineEnd = "\r\n"});
}

} // namespace arcwise
