(class_declaration name: (identifier) @class.name) @class
(struct_declaration name: (identifier) @class.name) @class
(record_declaration name: (identifier) @class.name) @class

(method_declaration name: (identifier) @function.name body: (_)) @function
(local_function_statement name: (identifier) @function.name) @function
(constructor_declaration) @constructor
[(lambda_expression) (anonymous_method_expression)] @handler

; A property with a body is a function, and one without is a variable.
(property_declaration name: (identifier) @function.name value: (arrow_expression_clause)) @function
(property_declaration name: (identifier) @function.name
  accessors: (accessor_list . (accessor_declaration body: (_)))) @function
(indexer_declaration "this" @function.name) @function

((parameter name: (identifier) @parameter) @_whole (#not-match? @_whole "=|^out |^\\w+$"))
((parameter name: (identifier) @local) @_whole (#match? @_whole "=|^out |^\\w+$"))
(implicit_parameter) @local
(block (local_declaration_statement (variable_declaration (variable_declarator name: (identifier) @local))))
(for_statement initializer: (variable_declaration (variable_declarator name: (identifier) @local)))
(foreach_statement left: (identifier) @local)
(declaration_expression name: (identifier) @local)
(tuple_pattern name: (identifier) @local)

(parameter type: (identifier) @type)
(variable_declaration type: (identifier) @type)
(array_type type: (identifier) @type)
(type_argument_list (identifier) @type)

(identifier) @use
((member_access_expression) @use (#not-match? @use "[\\[(]|\\.[Ll]ength$"))
(invocation_expression function: (identifier) @call)
(member_access_expression name: (identifier) @call)
(element_access_expression expression: "this" @call)
; This may be a property, or a method that is passed on.
((expression) @possible-call (#match? @possible-call "^[A-Z]\\w*$"))
(assignment_expression left: [(identifier) (member_access_expression)] @write)
(postfix_unary_expression [(identifier) (member_access_expression)] @write ["++" "--"])
(prefix_unary_expression ["++" "--"] [(identifier) (member_access_expression)] @write)

[(string_literal) (character_literal)] @string
(integer_literal) @number
(prefix_unary_expression "-" (integer_literal)) @number
(null_literal) @null

(initializer_expression (_) @cell)
(expression_element (_) @cell)
(assignment_expression left: (element_access_expression) right: (_) @cell)
((invocation_expression function: (member_access_expression name: (identifier) @_name) arguments: (argument_list (argument (_) @cell)))
  (#any-of? @_name "Fill" "Add"))
((invocation_expression function: (member_access_expression name: (identifier) @_name) arguments: (argument_list . (argument (_) @cell)))
  (#eq? @_name "Repeat"))

; As in (i + 1).ToString(), (char)('1' + i) or count++.
((assignment_expression left: (element_access_expression) right: (_) @numbering) (#match? @numbering "\\+|ToString|ToChar"))
((member_access_expression) @numbering (#eq? @numbering "Enumerable.Range"))

(return_statement (_) @returned)
(arrow_expression_clause (_) @returned)
(switch_expression_arm (_) @returned .)
(return_statement (conditional_expression consequence: (_) @returned alternative: (_) @returned))
(arrow_expression_clause (conditional_expression consequence: (_) @returned alternative: (_) @returned))

; A read that is a whole statement is only a pause, which the copy skips.
((member_access_expression expression: (invocation_expression) @plays) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((conditional_access_expression condition: (invocation_expression) @plays) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((variable_declarator (_) @plays .) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((assignment_expression right: (_) @plays) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((binary_expression left: (invocation_expression) @plays) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((argument (_) @plays) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((return_statement (_) @plays) (#match? @plays "^(Console\\.)?Read(Line|Key)?\\("))
((invocation_expression function: (member_access_expression name: (identifier) @plays))
  (#any-of? @plays "Next" "NextDouble" "Shuffle" "NewGuid"))
((member_access_expression expression: (identifier) @reaches-out) (#any-of? @reaches-out "File" "Directory" "Process"))
((object_creation_expression type: (identifier) @reaches-out)
  (#any-of? @reaches-out "StreamReader" "StreamWriter" "FileStream" "Process" "Socket" "TcpClient" "TcpListener" "UdpClient" "HttpClient"))

; The rest is for the edits, which make the copy call GameHooks.cs.
(global_statement) @top-level
(global_statement (local_declaration_statement ";" @top-declaration-end))
((method_declaration name: (identifier) @_name body: (block "{" @main-start (local_function_statement)))
  (#eq? @_name "Main"))
(while_statement ")" @loop-start)
(do_statement "do" @loop-start)
(for_statement !condition ")" @loop-start)
([(variable_declarator (object_creation_expression "new" @socket type: (_) @_type))
  (assignment_expression right: (object_creation_expression "new" @socket type: (_) @_type))]
  (#any-of? @_type "Socket" "TcpClient" "TcpListener" "UdpClient" "HttpClient"))

; These wait, or need a terminal.
((expression_statement) @skipped
  (#match? @skipped "^((System\\.)?Console\\.(\\w+ *=|(Clear|Beep|ReadKey|ReadLine|Read|ResetColor|Set(Cursor|Window|Buffer)\\w+)\\(.*\\);$)|(ReadKey|Beep|SetCursorPosition)\\(|(System\\.Threading\\.)?(Thread\\.Sleep|Task\\.Delay)\\()"))

; A thread could change the board during a call.
((expression_statement) @skipped (#match? @skipped "^(new Thread\\(.*\\)|\\w*[Tt]hread\\w*)\\.Start\\(\\);$"))

; What may be left out of a game that needs a library which is not installed.
[(using_directive) (field_declaration) (property_declaration) (method_declaration) (constructor_declaration)
  (base_list) (attribute_list)] @omittable-part
[(expression_statement) (local_declaration_statement)] @omittable-statement
[(if_statement) (for_statement) (foreach_statement) (while_statement)
  (try_statement) (return_statement)] @omittable-control
[(method_declaration body: (block) @omittable-body) (constructor_declaration body: (block) @omittable-body)]
((using_directive) @library (#not-match? @library "^using (static )?System(?!\\.Windows)"))
((base_list (identifier) @library) (#eq? @library "Form"))
((assignment_expression left: (member_access_expression name: (identifier) @disables) right: (boolean_literal) @_value)
  (#eq? @disables "Enabled") (#eq? @_value "false"))
