pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// A script as text: coloured, completed, and with its fault marked.
TextBox {
    id: field

    property bool isTemplate: false
    // Where the script is in the document, which decides the names it can use.
    required property string pointer
    readonly property string topic: "scripts.md"
    required property trouble trouble

    signal fixRequested

    font: isTemplate ? Theme.headline : Theme.script
    isScript: !isTemplate
    outline: trouble.message !== "" && trouble.isError ? Theme.error : Theme.line
    Accessible.description: trouble.message

    Keys.forwardTo: [keys]
    onActiveFocusChanged: help.dismiss()
    onCursorPositionChanged: {
        if (!suggesting.running)
            help.dismiss();
    }
    onTyped: suggesting.restart()

    ScriptHelp {
        id: help

        editor: field
        isTemplate: field.isTemplate
        pointer: field.pointer
        trouble: field.trouble
    }
    // The cursor moves only after the text has changed.
    Timer {
        id: suggesting

        interval: 0

        onTriggered: {
            if (field.activeFocus)
                help.suggest(field.cursorPosition);
        }
    }
    Item {
        id: keys

        property int current: 0

        Keys.onPressed: event => {
            const count = help.completions.count;
            event.accepted = true;
            const enters = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
            if (enters && (event.modifiers & Qt.AltModifier))
                field.fixRequested();
            else if (count > 0 && (event.key === Qt.Key_Down || event.key === Qt.Key_Up))
                current = (current + (event.key === Qt.Key_Down ? 1 : count - 1)) % count;
            else if (count > 0 && (enters || event.key === Qt.Key_Tab))
                help.accept(Math.min(current, count - 1));
            else if (count > 0 && event.key === Qt.Key_Escape)
                help.dismiss();
            else if (field.isTemplate && (enters || event.key === Qt.Key_Escape))
                field.focus = false;
            else {
                current = 0;
                event.accepted = false;
            }
        }
    }
    When {
        holds: help.completions.count > 0

        Item {
            T.Popup {
                closePolicy: T.Popup.NoAutoClose
                height: Math.min(help.completions.count, 8) * 26 + 8
                margins: 6
                padding: 4
                visible: true
                width: 260
                x: field.cursorRectangle.x - 20
                y: field.cursorRectangle.y + field.cursorRectangle.height + 6

                background: Rectangle {
                    border.color: Theme.frame
                    color: Theme.panel
                    radius: 8
                }
                contentItem: List {
                    currentIndex: keys.current
                    model: help.completions

                    delegate: ChoiceRow {
                        current: index === keys.current
                        width: 252

                        onClicked: help.accept(index)
                    }
                }
            }
        }
    }
}
