(class_declaration name: (identifier) @class.name) @class
(enum_declaration name: (identifier) @class.name) @class
(interface_declaration name: (identifier) @class.name) @class
(record_declaration name: (identifier) @class.name) @class

; The methods of an anonymous class cannot be called, so they are part of the function around it.
(class_declaration body: (class_body (method_declaration name: (identifier) @function.name body: (_)) @function))
(record_declaration body: (class_body (method_declaration name: (identifier) @function.name body: (_)) @function))
(interface_body (method_declaration name: (identifier) @function.name body: (_)) @function)
(enum_body_declarations (method_declaration name: (identifier) @function.name body: (_)) @function)
(program (method_declaration name: (identifier) @function.name body: (_)) @function)
(constructor_declaration) @constructor
[(lambda_expression) (object_creation_expression (class_body))] @handler
((method_invocation name: (identifier) @_name
    arguments: (argument_list [(lambda_expression) (method_reference) (object_creation_expression (class_body))] @listener))
  (#match? @_name "^add\\w+Listener$|^setOn[A-Z]"))

(class_declaration body: (class_body (method_declaration
  parameters: (formal_parameters (formal_parameter name: (identifier) @parameter)))))
(record_declaration body: (class_body (method_declaration
  parameters: (formal_parameters (formal_parameter name: (identifier) @parameter)))))
(interface_body (method_declaration parameters: (formal_parameters (formal_parameter name: (identifier) @parameter))))
(enum_body_declarations (method_declaration parameters: (formal_parameters (formal_parameter name: (identifier) @parameter))))
(program (method_declaration parameters: (formal_parameters (formal_parameter name: (identifier) @parameter))))
(constructor_declaration parameters: (formal_parameters (formal_parameter name: (identifier) @parameter)))
(spread_parameter (variable_declarator name: (identifier) @parameter))

(local_variable_declaration declarator: (variable_declarator name: (identifier) @local))
(enhanced_for_statement name: (identifier) @local)
(catch_formal_parameter name: (identifier) @local)
(lambda_expression parameters: (identifier) @local)
(inferred_parameters (identifier) @local)

(type_identifier) @type
(identifier) @use
((field_access) @use (#not-match? @use "[\\[(]|\\.[Ll]ength$"))
(method_invocation name: (identifier) @call)
(method_reference (identifier) @call .)
(assignment_expression left: [(identifier) (field_access)] @write)
(update_expression [(identifier) (field_access)] @write)

[(string_literal) (character_literal)] @string
(decimal_integer_literal) @number
(unary_expression operator: "-" operand: (decimal_integer_literal)) @number
(null_literal) @null

(array_initializer
  [(string_literal) (character_literal) (decimal_integer_literal) (unary_expression) (null_literal) (identifier) (field_access)] @cell)
(assignment_expression left: (array_access) right:
  [(string_literal) (character_literal) (decimal_integer_literal) (unary_expression) (null_literal) (identifier) (field_access)] @cell)
((method_invocation name: (identifier) @_name arguments: (argument_list
    [(string_literal) (character_literal) (decimal_integer_literal) (unary_expression) (null_literal) (identifier) (field_access)] @cell .))
  (#any-of? @_name "fill" "nCopies" "add" "set" "put" "setText"))
((object_creation_expression type: (type_identifier) @_type arguments: (argument_list (string_literal) @cell))
  (#eq? @_type "JButton"))

; As in String.valueOf(i + 1), (char) ('1' + i), "" + n or count++.
((assignment_expression left: (array_access) right: (_) @numbering)
  (#match? @numbering "\\+|valueOf|toString|forDigit"))

(return_statement (_) @returned)
(return_statement (ternary_expression consequence: (_) @returned alternative: (_) @returned))
(return_statement (ternary_expression alternative: (ternary_expression consequence: (_) @returned alternative: (_) @returned)))

((method_invocation name: (identifier) @plays)
  (#match? @plays "^(next(Int|Line|Double|Float|Long|Short|Byte|Boolean)|read(Line|ln|Int)?|random|shuffle|show(Input|Confirm|Option)Dialog)$"))
((method_invocation name: (identifier) @reaches-out)
  (#match? @reaches-out "^(read(Object|UTF)|write(Object|UTF|String)|getConnection)$"))
; An iterator has a next too.
((method_invocation object: (_) @_reader name: (identifier) @plays)
  (#eq? @plays "next") (#not-match? @_reader "^it$|[Ii]ter"))
((object_creation_expression type: (type_identifier) @reaches-out)
  (#match? @reaches-out "^(File(Writer|Reader|InputStream|OutputStream)?|RandomAccessFile|PrintWriter|\\w*Socket|URL)$"))
((method_invocation object: (identifier) @reaches-out) (#eq? @reaches-out "Files"))
((object_creation_expression type: (type_identifier) @_type arguments: (_) @reaches-out)
  (#eq? @_type "ProcessBuilder") (#not-match? @reaches-out "\"(cls|clear)\""))
((method_invocation name: (identifier) @_name arguments: (_) @reaches-out)
  (#eq? @_name "exec") (#not-match? @reaches-out "\\b(cls|clear)\""))

; The rest is for the edits, which make the copy call GameHooks.java.
(class_declaration body: (class_body "{" @class-start))
(while_statement condition: (parenthesized_expression ")" @loop-start))
(do_statement "do" @loop-start)
(for_statement !condition ")" @loop-start)
([(variable_declarator value: (object_creation_expression "new" @socket type: (_) @_type))
  (assignment_expression right: (object_creation_expression "new" @socket type: (_) @_type))
  (resource value: (object_creation_expression "new" @socket type: (_) @_type))
  (argument_list (object_creation_expression "new" @socket type: (_) @_type))]
  (#any-of? @_type "Socket" "ServerSocket" "DatagramSocket"))
((type_identifier) @window (#any-of? @window "JFrame" "JDialog" "JApplet" "Frame" "Applet"))

; What a dialog or a label shows counts as printed.
((method_invocation object: (_) @dialog name: (identifier) @_name) (#match? @_name "^show(Message|Confirm|Option)Dialog$"))
((method_invocation object: [(identifier) (field_access)] name: (identifier) @_name
    arguments: (argument_list "(" @shown-start . (_) . ")" @shown-end))
  (#eq? @_name "setText"))

; These wait, clear the screen or start a thread. An edit of the first word alone keeps the lines in place.
((expression_statement (method_invocation object: (_) @skipped name: (identifier) @_name))
  (#any-of? @_name "sleep" "invokeLater" "invokeAndWait" "beep"))
((expression_statement (method_invocation object: [(identifier) (field_access)] @skipped name: (identifier) @_name))
  (#eq? @_name "start") (#match? @skipped "[Tt]hread|[Tt]imer"))
((expression_statement (method_invocation object: (object_creation_expression "new" @skipped type: (_) @_type)))
  (#any-of? @_type "Thread" "Timer"))
((expression_statement (method_invocation name: (identifier) @_name) @skipped)
  (#any-of? @_name "waitFor" "start" "exec") (#match? @skipped "\\b(cls|clear)\""))

; What may be left out of a game that needs a library which is not installed.
[(import_declaration) (field_declaration) (method_declaration) (constructor_declaration) (superclass)
  (super_interfaces) (marker_annotation) (annotation)] @omittable-part
[(expression_statement) (local_variable_declaration)] @omittable-statement
[(if_statement) (for_statement) (enhanced_for_statement) (while_statement)
  (try_statement)] @omittable-control
[(method_declaration body: (_) @omittable-body) (constructor_declaration body: (_) @omittable-body)]
