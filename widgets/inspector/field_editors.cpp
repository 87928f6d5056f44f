#include "widgets/inspector/field_editors.h"

#include "core/edit/curve_edits.h"
#include "core/io/json.h"
#include "core/model/library.h"
#include "core/model/schema/access.h"
#include "core/model/things/references.h"
#include "core/model/validate/field_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/guard_edit.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"
#include "widgets/inspector/actions_editor.h"
#include "widgets/plot/curve_editor.h"
#include "widgets/theme/thing_colors.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTimer>

namespace sightline {
namespace {

QString placeholderFor(const InspectorRow& row) {
    return row.isMixed ? QObject::tr("mixed") : qt(row.property.field->whenUnset);
}

std::vector<double> numbersIn(const Value& value) {
    std::vector<double> numbers;
    for (const Value& part : value.list() ? *value.list() : Value::List{value})
        if (part.number())
            numbers.push_back(*part.number());
    return numbers;
}

QString typedForm(const Value& value) {
    if (value.text() || value.isNull())
        return value.text() ? qt(*value.text()) : QString{};
    return value.point() ? qt(toJson(value)).remove('[').remove(']') : qt(toJson(value));
}

/// For a field that takes several kinds of value: a number, a point as three numbers, or else a name.
Value valueOfTyped(const QString& typed) {
    static const QRegularExpression spaced{R"(,\s+|[;\s]+)"};
    const bool onlyCommasPart = typed.count(',') == 2 && !typed.contains(spaced);
    Value::List numbers;
    for (QString word : onlyCommasPart ? typed.split(',') : typed.split(spaced, Qt::SkipEmptyParts))
        numbers.emplace_back(parseNumber(word.replace(',', '.').toStdString()));
    if (!numbers.empty() && std::ranges::none_of(numbers, &Value::isNull))
        return numbers.size() == 1 ? numbers.front() : Value{numbers};
    const auto json = parseJson(typed.toStdString());
    return json ? *json : Value{typed.toStdString()};
}

void writeTyped(const FieldWriter& writer, Kind kind, const QString& typed) {
    if (typed.isEmpty())
        writer.reset();
    else
        writer.set(kind == Kind::Any ? valueOfTyped(typed) : Value{typed.toStdString()});
}

FieldEditor flagEditor(const FieldWriter& writer) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, [writer](bool on) { writer.set(on); });
    return {box, [box](const InspectorRow& row) {
                const Qt::CheckState state = row.property.value == Value{true} ? Qt::Checked : Qt::Unchecked;
                box->setTristate(row.isMixed);
                box->setCheckState(row.isMixed ? Qt::PartiallyChecked : state);
            }};
}

FieldEditor numberEditor(const InspectorRow& first, const FieldWriter& writer) {
    const int parts = first.property.parts;
    auto* box = new NumberBox{first.label, std::max(parts, 1), qt(symbolOf(first.property.field->unit))};
    QObject::connect(box, &NumberBox::entered, box, [writer, parts](int part, double number) {
        writer.change([&](const Value& old) {
            if (parts == 0)
                return Value{number};
            Value::List vector = old.list() ? *old.list() : Value::List(static_cast<std::size_t>(parts), 0);
            vector[static_cast<std::size_t>(part)] = number;
            return Value{vector};
        });
    });
    QObject::connect(box, &NumberBox::cleared, box, [writer, resets = parts == 0 || first.property.optional] {
        if (resets)
            writer.reset();
    });
    QObject::connect(box, &NumberBox::misread, box, [writer](const QString& reason) { writer.sink().refuse(reason); });
    return {box, [box](const InspectorRow& row) {
                box->setStep(stepFor(row.property));
                box->setNumbers(row.isMixed ? std::vector<double>{} : numbersIn(row.property.value),
                                placeholderFor(row));
            }};
}

/// What a drop-down offers. An empty word leaves the field unset.
QStringList wordsOnOffer(const Document& document, const InspectorRow& row) {
    const Property& property = row.property;
    QStringList words;
    if (property.optional || (property.kind != Kind::Choice && !property.field->needed && !row.isEntry))
        words << QString{};
    for (const std::string_view choice : property.choices)
        words << qt(choice);
    for (const std::string& name : namesReferable(document, property))
        words << qt(name);
    if (property.field->refers == Refers::Material && isIn(property.path, ThingKind::Object))
        for (const auto& [name, stock] : library().materials)
            if (!document.materials.find(name))
                words << qt(name);
    if (!words.contains(typedForm(property.value)))
        words << typedForm(property.value);
    return words;
}

FieldEditor dropDownEditor(const InspectorRow& first, const FieldWriter& writer) {
    auto* box = new NoWheelComboBox{first.label};
    const Kind kind = first.property.kind;
    box->setInsertPolicy(QComboBox::NoInsert);
    // These take more than a listed name: a point, another scene's marker, or a weapon with its attachments.
    box->setEditable(first.property.field->refers == Refers::Place || kind == Kind::Any ||
                     first.property.field->refers == Refers::FittedWeapon);
    QObject::connect(box, &QComboBox::activated, box,
                     [writer, box](int index) { writeTyped(writer, Kind::Text, box->itemData(index).toString()); });
    if (QLineEdit* field = box->lineEdit()) {
        field->setAccessibleName(first.label);
        shareKeysWithDocument(field);
        QObject::connect(field, &QLineEdit::editingFinished, box, [writer, field, kind] {
            if (field->isModified())
                writeTyped(writer, kind, field->text().trimmed());
        });
    }
    return {box, [box, writer, kind](const InspectorRow& row) {
                box->clear();
                for (const QString& word : wordsOnOffer(writer.sink().document(), row)) {
                    const QString caption = kind == Kind::Choice ? QString{word}.replace('_', ' ') : word;
                    box->addItem(word.isEmpty() ? qt(row.property.field->whenUnset) : caption, word);
                }
                box->setPlaceholderText(row.isMixed ? placeholderFor(row) : QString{});
                box->setCurrentIndex(row.isMixed ? -1 : box->findData(typedForm(row.property.value)));
                // The words for an unset field must not be typed onto.
                if (QLineEdit* field = box->lineEdit();
                    field && !row.isMixed && typedForm(row.property.value).isEmpty()) {
                    field->setPlaceholderText(qt(row.property.field->whenUnset));
                    field->clear();
                }
            }};
}

FieldEditor textEditor(const InspectorRow& first, const FieldWriter& writer, QLineEdit* field = new QLineEdit) {
    shareKeysWithDocument(field);
    QObject::connect(field, &QLineEdit::editingFinished, field, [writer, field, kind = first.property.kind] {
        if (!field->isModified())
            return;
        field->setModified(false);
        writeTyped(writer, kind, field->text().trimmed());
    });
    const auto show = [field](const InspectorRow& row) {
        const QString text = row.isMixed ? QString{} : typedForm(row.property.value);
        field->setPlaceholderText(placeholderFor(row));
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    };
    return {field, show};
}

FieldEditor guardEditor(const InspectorRow& first, const FieldWriter& writer) {
    auto* edit = new GuardEdit{first.label, writer.sink(), first.property.path};
    return {edit, textEditor(first, writer, edit->field()).show, true};
}

FieldEditor colorEditor(const InspectorRow& first, const FieldWriter& writer) {
    const FieldEditor text = textEditor(first, writer);
    auto* field = static_cast<QLineEdit*>(text.widget);
    QAction* swatch = field->addAction(QIcon{}, QLineEdit::TrailingPosition);
    swatch->setText(QObject::tr("Choose a colour"));
    QObject::connect(swatch, &QAction::triggered, field, [writer, field] {
        auto* dialog = new QColorDialog{QColor{field->text()}, field};
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, field,
                         [writer](const QColor& color) { writer.set(color.name().toStdString()); });
        dialog->show();
    });
    return {field, [text, field, swatch](const InspectorRow& row) {
                text.show(row);
                QPixmap patch{12, 12};
                patch.fill(QColor{field->text()}.isValid() ? QColor{field->text()} : QColor{Qt::gray});
                swatch->setIcon(patch);
            }};
}

class ProseBox final : public QPlainTextEdit {
public:
    explicit ProseBox(FieldWriter writer) : m_writer(std::move(writer)) {
        setFixedHeight(96);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setTabChangesFocus(true);
        // A long text goes into the design as it is typed, so that a crash cannot take it.
        m_due.setInterval(std::chrono::seconds{3});
        m_due.callOnTimeout(this, &ProseBox::commit);
        connect(document(), &QTextDocument::modificationChanged, this,
                [this](bool isModified) { isModified ? m_due.start() : m_due.stop(); });
    }

protected:
    // Qt 6.4's own crashes on an empty clipboard.
    void insertFromMimeData(const QMimeData* source) override { insertPlainText(source->text()); }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        commit();
    }

private:
    void commit() {
        if (!document()->isModified())
            return;
        document()->setModified(false);
        m_writer.set(toPlainText().toStdString());
    }

    FieldWriter m_writer;
    QTimer m_due;
};

FieldEditor proseEditor(const FieldWriter& writer) {
    auto* box = new ProseBox{writer};
    const auto show = [box](const InspectorRow& row) {
        const QString text = row.isMixed ? QString{} : typedForm(row.property.value);
        if (!box->document()->isModified() && box->toPlainText() != text)
            box->setPlainText(text);
    };
    return {box, show, true};
}

/// A small plot to drag a curve's keys in, over the same keys for typing.
class CurveField final : public QWidget {
public:
    explicit CurveField(EditSink& sink) : m_sink(sink), m_plot(new CurveEditor{sink, CurveEditor::Size::Small}) {
        m_plot->setFixedHeight(124);
        column(this, {}, 3)->addWidget(m_plot);
    }

    void showCurve(const Property& property) {
        m_field = property.path;
        const Curve curve = curveAt(m_sink.document(), m_field);
        // A curve beside a radius is read no farther than that.
        const Value radius = valueAt(m_sink.document(), m_field.parent() / "radius").value_or(Value{10});
        m_plot->setContent({.field = m_field,
                            .curve = curve,
                            .span = std::max(*radius.number(), curve.keys.back().x),
                            .color = thingColor(m_sink.document(), m_field.parent())});

        constexpr std::size_t mostBoxes = 32;
        while (m_keys.size() < std::min(curve.keys.size(), mostBoxes))
            addKeyBox();
        for (std::size_t key = 0; key < m_keys.size(); ++key) {
            m_keys[key]->setVisible(key < curve.keys.size());
            if (key < curve.keys.size())
                m_keys[key]->setNumbers(std::array{curve.keys[key].x, curve.keys[key].y});
        }
    }

private:
    void addKeyBox() {
        const std::size_t key = m_keys.size();
        NumberBox* box =
            m_keys.emplace_back(new NumberBox{tr("Key %1").arg(key + 1), 2, tr("m, %1").arg(qt(m_field.name()))});
        layout()->addWidget(box);
        connect(box, &NumberBox::misread, this, [this](const QString& reason) { m_sink.refuse(reason); });
        connect(box, &NumberBox::entered, this, [this, key](int part, double number) {
            const Curve curve = curveAt(m_sink.document(), m_field);
            if (key >= curve.keys.size())
                return;
            Vec2 place{curve.keys[key].x, curve.keys[key].y};
            place[part] = number;
            m_sink.apply(tr("Move key"), withCurve(m_sink.document(), m_field, withKeyMoved(curve, key, place)));
        });
    }

    EditSink& m_sink;
    Path m_field;
    CurveEditor* m_plot;
    std::vector<NumberBox*> m_keys;
};

FieldEditor curveEditor(const FieldWriter& writer) {
    auto* field = new CurveField{writer.sink()};
    return {field, [field](const InspectorRow& row) { field->showCurve(row.property); }, true};
}

} // namespace

FieldEditor editorFor(const InspectorRow& row, const FieldWriter& writer) {
    const FieldInfo& field = *row.property.field;
    switch (row.property.kind) {
    case Kind::Flag:
        return flagEditor(writer);
    case Kind::Whole:
    case Kind::Number:
    case Kind::Vector:
        return numberEditor(row, writer);
    case Kind::Choice:
        return dropDownEditor(row, writer);
    case Kind::Curve:
        return curveEditor(writer);
    default:
        break;
    }
    if (field.syntax == Syntax::Actions)
        return actionsEditor(writer);
    if (field.refers == Refers::Place || tableReferredTo(writer.sink().document(), row.property))
        return dropDownEditor(row, writer);
    if (field.syntax == Syntax::Guard || field.syntax == Syntax::Assignment)
        return guardEditor(row, writer);
    if (field.syntax == Syntax::Color)
        return colorEditor(row, writer);
    return field.syntax == Syntax::Prose ? proseEditor(writer) : textEditor(row, writer);
}

} // namespace sightline
