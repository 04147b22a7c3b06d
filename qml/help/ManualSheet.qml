pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// The manual: its pages on the left, and one of them to read.
Sheet {
    id: sheet

    function openFor(focused: Item, topic: string): void {
        manual.openFor(focused, topic);
        open();
        reader.forceActiveFocus();
    }

    title: qsTr("The manual")
    width: 1040

    buttons: [
        PushButton {
            id: links

            objectName: "manualLinks"
            outlined: true
            text: qsTr("Links on this page")

            onClicked: manual.offerLinks(ChoiceMenu, links)
        },
        PushButton {
            enabled: manual.canGoBack
            glyph: "arrow-left"
            objectName: "manualBack"
            outlined: true
            text: qsTr("Back")

            onClicked: manual.back()
        },
        PushButton {
            primary: true
            text: qsTr("Close")

            onClicked: sheet.close()
        }
    ]

    Manual {
        id: manual

        onTurned: laidOut.restart()
    }
    Timer {
        id: laidOut

        interval: 0

        onTriggered: {
            manual.drawWhole(page);
            if (links.activeFocus)
                reader.forceActiveFocus();
            if (contents.current)
                contents.contentY = Math.min(contents.current.y, Math.max(contents.contentY, contents.current.y + contents.current.height - contents.height));
            reader.scrollTo(manual.position > 0 ? page.positionToRectangle(manual.position).y : 0);
        }
    }
    RowLayout {
        Layout.maximumHeight: Layout.preferredHeight
        Layout.preferredHeight: (sheet.T.Overlay.overlay?.height ?? 600) - 180
        spacing: 20

        ScrollColumn {
            id: contents

            property Item current

            Layout.fillHeight: true
            Layout.preferredWidth: 240

            Repeater {
                model: manual.pages

                Pressable {
                    id: entry

                    required property string file
                    readonly property bool isOpen: file === manual.file
                    required property string title

                    fill: isOpen ? Theme.accentSoft : "transparent"
                    horizontalPadding: 8
                    objectName: "manual " + file
                    text: title
                    verticalPadding: 5
                    width: 228

                    contentItem: Words {
                        color: Theme.text
                        text: entry.title
                    }

                    onClicked: manual.follow(file)
                    onIsOpenChanged: contents.current = isOpen ? entry : contents.current
                }
            }
        }
        ScrollColumn {
            id: reader

            function scrollTo(top: real): void {
                contentY = Math.max(0, Math.min(top, page.height - height));
            }

            Layout.fillHeight: true
            Layout.preferredWidth: 732
            activeFocusOnTab: true
            objectName: "manualReader"

            Keys.onDownPressed: scrollTo(contentY + 40)
            Keys.onUpPressed: scrollTo(contentY - 40)

            Shortcut {
                enabled: sheet.opened
                sequence: "PgDown"

                onActivated: reader.scrollTo(reader.contentY + reader.height - 40)
            }
            Shortcut {
                enabled: sheet.opened
                sequence: "PgUp"

                onActivated: reader.scrollTo(reader.contentY - reader.height + 40)
            }
            TextEdit {
                id: page

                font: Theme.body
                objectName: "manualPage"
                readOnly: true
                selectByMouse: true
                selectedTextColor: Theme.textOnAccent
                selectionColor: Theme.accent
                text: manual.html
                textFormat: TextEdit.RichText
                width: reader.width - 16
                wrapMode: TextEdit.Wrap

                onLinkActivated: link => manual.follow(link)

                HoverHandler {
                    cursorShape: page.hoveredLink === "" ? Qt.IBeamCursor : Qt.PointingHandCursor
                }
            }
        }
    }
}
