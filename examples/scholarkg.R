# Ask a scholarkg server from R. Needs no package; an https address needs the `curl` program.
#
#   source("scholarkg.R")
#   url <- "http://127.0.0.1:8000"
#   scholarkg_queries(url)
#   scholarkg_run(url, "top-software", years = "2015-2020", limit = 10)
#   scholarkg_query(url, "SELECT ?title { ?a a schema:ScholarlyArticle ; schema:name ?title }")
#
# Answers are typed data frames, with the graph's id in attr(answer, "generation"). The server's
# errors stop, and its note on missing data is a warning of class scholarkg_missing_data.

scholarkg_query <- function(url, sparql, timeout = 60) {
  .scholarkg$frame(.scholarkg$ask(url, "sparql", timeout, paste(sparql, collapse = "\n")))
}

scholarkg_run <- function(url, name, ..., timeout = 60) {
  path <- paste0("queries/", .scholarkg$encode(name), ".rq?", .scholarkg$fields(list(...)))
  bound <- .scholarkg$ask(url, path, timeout)
  note <- bound$headers["scholarkg-note"]
  if (!is.na(note)) warning(warningCondition(unname(note), class = "scholarkg_missing_data"))
  declared <- .scholarkg$listing(url, timeout)[[name]]$columns
  .scholarkg$frame(.scholarkg$ask(url, "sparql", timeout, bound$body), declared)
}

scholarkg_queries <- function(url, timeout = 60) {
  listing <- .scholarkg$listing(url, timeout)
  each <- function(get) vapply(listing, get, "", USE.NAMES = FALSE)
  data.frame(
    name = names(listing),
    title = each(function(query) query$title),
    parameters = each(function(query) toString(names(query$parameters))),
    columns = each(function(query) toString(names(query$columns))),
    description = each(function(query) query$description)
  )
}

.scholarkg <- local({
  fail <- function(...) stop(errorCondition(paste0(...), class = "scholarkg_error"))
  as_utf8 <- function(text) `Encoding<-`(text, "UTF-8")
  # In the C locale, enc2utf8 would spell out the bytes of text that is UTF-8 already.
  bytes <- function(text) {
    charToRaw(if (Encoding(text) == "unknown" && validUTF8(text)) text else enc2utf8(text))
  }
  encode <- function(text) paste0("%", bytes(text), collapse = "")

  fields <- function(values) {
    values <- Filter(Negate(is.null), values)
    if (sum(nzchar(names(values))) < length(values)) fail("name each parameter, as in limit = 10")
    pairs <- Map(function(name, value) {
      text <- if (is.numeric(value)) sprintf("%.15g", value) else as.character(value)
      if (!length(value) || anyNA(value) || !all(nzchar(text))) {
        fail(name, " is empty: leave it out for its default")
      }
      paste0(encode(name), "=", vapply(text, encode, ""))
    }, names(values), values)
    paste(unlist(pairs), collapse = "&")
  }

  # HTTP. R's own url() cannot POST, and drops the headers and the message of an error.

  request_headers <- c(
    "Accept: text/tab-separated-values, application/n-triples, */*;q=0.1",
    "Content-Type: application/sparql-query"
  )

  by_socket <- function(parts, body, timeout) {
    port <- if (nzchar(parts[4])) as.integer(parts[4]) else 80L
    socket <- suppressWarnings( # It would warn, and then stop with the same news.
      socketConnection(parts[3], port, blocking = TRUE, open = "r+b", timeout = timeout)
    )
    on.exit(close(socket))
    head <- c(
      paste(if (length(body)) "POST" else "GET", parts[5], "HTTP/1.0"), paste("Host:", parts[2]),
      request_headers, paste("Content-Length:", length(body)), "", ""
    )
    writeBin(c(charToRaw(paste(head, collapse = "\r\n")), body), socket)
    chunks <- list(raw())
    while (length(chunk <- readBin(socket, "raw", 2^20))) chunks[[length(chunks) + 1]] <- chunk
    unlist(chunks)
  }

  by_curl <- function(address, body, timeout) {
    if (!nzchar(Sys.which("curl"))) stop("this address needs the program curl")
    files <- c(sent = tempfile(), received = tempfile())
    on.exit(unlink(files))
    writeBin(body, files[["sent"]])
    options <- c(
      "--silent", "--show-error", "--include", "--suppress-connect-headers", "--globoff",
      "--max-time", timeout, "--output", files[["received"]],
      rbind("--header", c(request_headers, "Expect:")),
      if (length(body)) c("--data-binary", paste0("@", files[["sent"]])), "--url", address
    )
    said <- suppressWarnings(system2("curl", shQuote(options), stdout = TRUE, stderr = TRUE))
    if (!is.null(attr(said, "status"))) stop(said[1])
    readBin(files[["received"]], "raw", file.size(files[["received"]]))
  }

  ask <- function(url, path, timeout, sparql = NULL) {
    if (!grepl("^https?://[^[:space:]]+$", url)) {
      fail(url, " is not an address: give the one that `scholarkg serve --graph DIR` prints")
    }
    address <- paste0(sub("(/sparql)?/*([?#].*)?$", "", url), "/", path)
    parts <- regmatches(address, regexec("^http://(([^/:@[]+):?([0-9]*))(/.*)", address))[[1]]
    body <- if (is.null(sparql)) raw() else bytes(sparql)
    unanswered <- function(cause) fail("no answer from ", url, ": ", conditionMessage(cause))
    response <- tryCatch(
      if (length(parts)) by_socket(parts, body, timeout) else by_curl(address, body, timeout),
      error = unanswered
    )
    gap <- grepRaw("\r\n\r\n", response, fixed = TRUE)
    if (!length(gap)) fail("no answer from ", url, " in ", timeout, " seconds (see `timeout`)")
    lines <- strsplit(rawToChar(response[seq_len(gap - 1)]), "\r\n", fixed = TRUE)[[1]]
    headers <- as_utf8(sub("^[^:]*: *", "", lines[-1]))
    names(headers) <- tolower(sub(":.*", "", lines[-1]))
    content <- utils::tail(response, -(gap + 3))
    if (isTRUE(length(content) < as.numeric(headers["content-length"]))) {
      fail("the answer from ", url, " was cut short")
    }
    reply <- list(headers = headers, body = as_utf8(rawToChar(content)))
    reply$type <- unname(sub(";.*", "", headers["content-type"]))
    status <- sub("^[^ ]+ ", "", lines[1])
    if (startsWith(status, "200")) return(reply)
    if (!is.na(headers["location"])) fail(url, " has moved: it leads to ", headers["location"])
    fail(if (reply$type %in% "text/plain") trimws(reply$body) else paste(url, "answered", status))
  }

  # Results come as TSV, in which each value is written as in Turtle: exact, and with its type.

  unescape <- function(text) {
    escaped <- which(grepl("\\", text, fixed = TRUE))
    if (!length(escaped)) return(text)
    found <- gregexpr("(\\\\u[[:xdigit:]]{4})+|\\\\.", text[escaped], perl = TRUE)
    controls <- c(b = "\b", f = "\f", n = "\n", r = "\r", t = "\t")
    meaning <- function(escape) {
      letter <- substring(escape, 2)
      if (nchar(letter) == 1) return(if (letter %in% names(controls)) controls[[letter]] else letter)
      units <- strtoi(strsplit(escape, "\\u", fixed = TRUE)[[1]][-1], 16)
      intToUtf8(units, allow_surrogate_pairs = TRUE)
    }
    regmatches(text[escaped], found) <- lapply(regmatches(text[escaped], found), vapply, meaning, "")
    text
  }

  column <- function(terms, declared) {
    terms[!nzchar(terms)] <- NA
    bound <- terms[!is.na(terms)]
    all_are <- function(bare, types) {
      pattern <- paste0("^(", bare, ")$|^\".*\"\\^\\^<http://www.w3.org/2001/XMLSchema#(", types, ")>$")
      length(bound) && grepl(pattern, bound[1], perl = TRUE) && all(grepl(pattern, bound, perl = TRUE))
    }
    text <- sub("(*ANYCRLF)^(?|<(.*)>|\"(.*)\"[^\"]*)$", "\\1", terms, perl = TRUE)
    kind <- if (!is.null(declared)) declared
      else if (all_are("[+-]?[0-9]+", "integer|gYear")) "integer"
      else if (all_are("[+-]?[0-9.]+([eE][+-]?[0-9]+)?", "integer|decimal|double|float")) "number"
      else if (all_are("true|false", "boolean")) "boolean"
      else if (all_are("", "date")) "date"
      else if (all_are("", "dateTime")) "time"
      else "text"
    typed <- suppressWarnings(switch(kind,
      integer = if (any(abs(as.numeric(text)) >= 2^31, na.rm = TRUE)) as.numeric(text) else as.integer(text),
      number = as.numeric(text),
      boolean = as.logical(text),
      date = as.Date(text, "%Y-%m-%d"),
      time = as.POSIXct(sub("Z$", "+0000", sub("([+-]..):(..)$", "\\1\\2", text)), "UTC", "%Y-%m-%dT%H:%M:%OS%z")
    ))
    # A column with an ill-typed value stays text, so that no value is lost.
    if (is.null(typed) || any(is.na(typed) & !text %in% c(NA, "NaN"))) unescape(text) else typed
  }

  frame <- function(reply, declared = list()) {
    tsv <- if (reply$type %in% "application/n-triples") {
      triples <- strsplit(reply$body, "\n", fixed = TRUE)[[1]]
      rows <- sub("^([^ ]+) ([^ ]+) (.*) \\.$", "\\1\t\\2\t\\3", triples)
      paste0(c("?subject\t?predicate\t?object", rows), "\n", collapse = "")
    } else if (!reply$type %in% "text/tab-separated-values") {
      fail("the server answered with ", reply$type, ", not with SPARQL results")
    } else if (startsWith(reply$body, "true") || startsWith(reply$body, "false")) {
      paste0("?answer\n", trimws(reply$body), "\n")
    } else {
      reply$body
    }
    lines <- strsplit(tsv, "\n", fixed = TRUE, useBytes = TRUE)[[1]]
    names <- substring(strsplit(as_utf8(lines[1]), "\t", fixed = TRUE)[[1]], 2)
    # strsplit drops one empty cell at the end of a line.
    cells <- strsplit(paste0(lines[-1], "\t", recycle0 = TRUE), "\t", fixed = TRUE, useBytes = TRUE)
    cells <- matrix(as_utf8(as.character(unlist(cells))), nrow = max(length(names), 1))
    columns <- lapply(seq_along(names), function(n) column(cells[n, ], declared[[names[n]]]))
    result <- list2DF(stats::setNames(columns, names), nrow = ncol(cells))
    structure(result, generation = unname(reply$headers["scholarkg-generation"]))
  }

  # The list of queries is JSON. Its numbers and booleans stay text, as nothing here needs them.

  from_json <- function(json) {
    found <- gregexpr('"([^"\\\\]++|\\\\.)*+"|[][{}]|[^][{}",:[:space:]]+', json, perl = TRUE, useBytes = TRUE)
    tokens <- as_utf8(regmatches(json, found)[[1]])
    texts <- unescape(sub('^"(.*)"$', "\\1", tokens))
    at <- 0
    value <- function() {
      opening <- tokens[at <<- at + 1]
      if (!opening %in% c("[", "{")) return(texts[at])
      items <- list()
      while (!tokens[at + 1] %in% c("]", "}", NA)) items <- c(items, list(value()))
      at <<- at + 1
      if (opening == "[") items else stats::setNames(items[c(FALSE, TRUE)], unlist(items[c(TRUE, FALSE)]))
    }
    value()
  }

  listings <- list()
  listing <- function(url, timeout) {
    if (is.null(listings[[url]])) {
      queries <- from_json(ask(url, "queries.json", timeout)$body)
      listings[[url]] <<- stats::setNames(queries, vapply(queries, `[[`, "", "name"))
    }
    listings[[url]]
  }

  environment()
})
