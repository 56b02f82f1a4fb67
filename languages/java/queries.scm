(program (class_declaration name: (identifier) @definition))
(program (interface_declaration name: (identifier) @definition))
(program (enum_declaration name: (identifier) @definition))
(program (record_declaration name: (identifier) @definition))
(class_body (class_declaration name: (identifier) @member))
(method_declaration name: (identifier) @member)

((enum_declaration name: (identifier) @own-enum) (#eq? @own-enum "@enum@"))
((program (class_declaration name: (identifier) @own-enum)) (#eq? @own-enum "@enum@"))

[(import_declaration) (package_declaration)] @header
(package_declaration [(identifier) (scoped_identifier)] @package ";" @package-end)

; A public class must be in a file of its own name, which the copy is not.
(class_declaration (modifiers "public" @public))
(interface_declaration (modifiers "public" @public))
(enum_declaration (modifiers "public" @public))
(record_declaration (modifiers "public" @public))
(annotation_type_declaration (modifiers "public" @public))
(ERROR "public" @public . ["class" "final"])
(ERROR (modifiers "public" @public) . "class")

(program (class_declaration (modifiers "public") name: (identifier) @public-classes))
(program (class_declaration name: (identifier) @top-classes))

; The ways to System.exit, which would end the driver.
((method_invocation object: (_) @system name: (identifier) @_name)
  (#any-of? @system "System" "java.lang.System") (#eq? @_name "exit"))
((method_reference . (_) @system (identifier) @_name .)
  (#any-of? @system "System" "java.lang.System") (#eq? @_name "exit"))
((import_declaration (scoped_identifier scope: (_) @system name: (identifier) @_name))
  (#eq? @system "java.lang.System") (#eq? @_name "exit"))
((import_declaration (scoped_identifier) @_class (asterisk) ";" @all-of-system)
  (#eq? @_class "java.lang.System"))

; These need JDK 25. A brace too many also leaves methods at the top level, but with an error.
((program (method_declaration name: (identifier) @top-main)) (#eq? @top-main "main"))
(program (ERROR "}") @stray-brace)

; These came with JDK 14 to 16.
[(record_declaration) (switch_rule) (multiline_string_fragment)] @java-16
(instanceof_expression name: (_)) @java-16

; The rest is for a game, whose copy calls GameHooks.java.
((class_declaration body: (class_body "{" @class-start)) (#eq? "@kind@" "game"))
((while_statement condition: (parenthesized_expression ")" @loop-start)) (#eq? "@kind@" "game"))
((do_statement "do" @loop-start) (#eq? "@kind@" "game"))
((for_statement !condition ")" @loop-start) (#eq? "@kind@" "game"))
([(variable_declarator value: (object_creation_expression "new" @socket type: (_) @_type))
  (assignment_expression right: (object_creation_expression "new" @socket type: (_) @_type))
  (resource value: (object_creation_expression "new" @socket type: (_) @_type))
  (argument_list (object_creation_expression "new" @socket type: (_) @_type))]
  (#eq? "@kind@" "game") (#any-of? @_type "Socket" "ServerSocket" "DatagramSocket"))
((type_identifier) @window (#eq? "@kind@" "game") (#any-of? @window "JFrame" "JDialog" "JApplet" "Frame" "Applet"))

; These wait, show a message, clear the screen or start a thread. An edit of the first word alone keeps the lines in place.
((expression_statement (method_invocation object: (_) @skipped name: (identifier) @_name))
  (#eq? "@kind@" "game") (#any-of? @_name "sleep" "showMessageDialog" "invokeLater" "invokeAndWait" "beep"))
((expression_statement (method_invocation object: [(identifier) (field_access)] @skipped name: (identifier) @_name))
  (#eq? "@kind@" "game") (#eq? @_name "start") (#match? @skipped "[Tt]hread|[Tt]imer"))
((expression_statement (method_invocation object: (object_creation_expression "new" @skipped type: (_) @_type)))
  (#eq? "@kind@" "game") (#any-of? @_type "Thread" "Timer"))
((expression_statement (method_invocation name: (identifier) @_name) @skipped)
  (#eq? "@kind@" "game") (#any-of? @_name "waitFor" "start" "exec") (#match? @skipped "\\b(cls|clear)\""))
