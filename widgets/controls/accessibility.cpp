#include "widgets/controls/accessibility.h"

#include "widgets/controls/view.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace ratcade {
namespace {

class AccessibleView : public QAccessibleWidget, public QAccessibleValueInterface
{
public:
    using QAccessibleWidget::QAccessibleWidget;

    /// A picture without a name is decoration.
    QAccessible::Role role() const override
    {
        const QAccessible::Role role = view() ? view()->accessibleRole() : QAccessible::Client;
        return role == QAccessible::Graphic && widget()->accessibleName().isEmpty() ? QAccessible::Client : role;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::ValueInterface && view() && view()->accessibleValue())
            return static_cast<QAccessibleValueInterface *>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    QVariant currentValue() const override { return view()->accessibleValue().value_or(0); }
    void setCurrentValue(const QVariant & /*value*/) override {}
    QVariant minimumValue() const override { return 0; }
    QVariant maximumValue() const override { return std::numeric_limits<int>::max(); }
    QVariant minimumStepSize() const override { return 1; }

private:
    /// Null while the widget is being destroyed.
    const View *view() const { return qobject_cast<View *>(object()); }
};

QAccessibleInterface *makeInterface(const QString &className, QObject *object)
{
    return className == QLatin1StringView(View::staticMetaObject.className())
               ? new AccessibleView(static_cast<View *>(object))
               : nullptr;
}

/// An unseen child of a window, which speaks for it.
class Announcer : public View
{
    Q_OBJECT

public:
    static Announcer &of(QWidget &window)
    {
        auto *announcer = window.findChild<Announcer *>(QString(), Qt::FindDirectChildrenOnly);
        return announcer ? *announcer : *new Announcer(window);
    }

    void add(const QString &text)
    {
        if (m_waiting.isEmpty())
            QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
        if (!m_waiting.contains(text))
            m_waiting.append(text);
    }

private:
    explicit Announcer(QWidget &window)
        : View(&window)
    {
        setAccessibleRole(QAccessible::Notification);
        setFixedSize(0, 0);
    }

    void speak()
    {
        const QString text = std::exchange(m_waiting, {}).join(u'\n');
        setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(parent(), text);
        QAccessible::updateAccessibility(&event);
#else
        // Without announcements, the nearest thing is a notification that appears.
        hide();
        show();
#endif
    }

    QStringList m_waiting;
};

template <typename Words>
void announceSoon(QWidget &source, Words words)
{
    const auto pass = [&source, words] {
        if (const QString text = words(); source.isVisible() && !text.isEmpty())
            Announcer::of(*source.window()).add(text);
    };
    QMetaObject::invokeMethod(&source, pass, Qt::QueuedConnection);
}

} // namespace

void installAccessibility()
{
    QAccessible::installFactory(makeInterface);
}

void announce(QWidget &source, const QString &text)
{
    announceSoon(source, [text] { return text; });
}

void announce(QWidget &source, const QList<QLabel *> &labels)
{
    announceSoon(source, [labels] {
        QStringList texts;
        for (const QLabel *label : labels) {
            if (label->isVisible() && !label->text().isEmpty())
                texts.append(label->text());
        }
        return texts.join(u'\n');
    });
}

} // namespace ratcade

#include "accessibility.moc"
